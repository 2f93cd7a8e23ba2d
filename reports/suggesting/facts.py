"""Suggests the short facts of a report: names, versions, an error code, a date and amounts."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, timedelta
from itertools import islice
from string import ascii_letters, digits
from typing import Any

from reports.parsing import read_value
from reports.parsing.dates import MONTHS, read_date
from reports.parsing.normal import fold_in_place
from reports.parsing.reading import Unreadable
from reports.suggesting.catalogue import VERSION, Catalogue, Mention
from reports.suggesting.suggestion import Suggestion

MAX_ALTERNATIVES = 3
# Names and errors stand at either end of a long post, and a pasted log fills its middle.
_HEAD_CHARS, _TAIL_CHARS = 2500, 1500
_IN_WORD = f"{ascii_letters}{digits}.,-_:"
_MAX_MENTIONS = 40

# What an agent runs on. Its version is not the product's.
_PLATFORM = re.compile(
    r"(?:python\d?|py|node(?:\.?js)?|java|jdk|jre|go(?:lang)?|rust|ruby|php|net|deno|bun|npm|pnpm|yarn|pip"
    r"|uv|conda"
    r"|typescript|react|vue|next(?:\.?js)?|boot|django|webpack|vite|git|os|macos|osx|mac|ios|ipados|android"
    r"|harmonyos|windows|win|wsl\d?|linux|ubuntu|debian|centos|rhel|fedora|alpine|rocky|kernel|darwin|sonoma"
    r"|sequoia|tahoe|docker|compose|podman|k8s|kubernetes|helm|cuda|torch|pytorch|transformers|driver|chrome"
    r"|chromium|electron|v8|edge|firefox|safari|vs ?code|code|idea|pycharm|xcode|iterm\d?|zsh|bash|powershell"
    r"|mysql|postgres(?:ql)?|redis|sqlite|nginx|terraform|http|tls|x64|arm64|model|working"
    r"|系统|内核|驱动|浏览器|模型|鸿蒙|安卓|麒麟)[ *]*$"
)
_NO_NAME = re.compile(
    r"(?:v|ver|version|release|build|the|an?|my|our|your|in|on|at|to|from|of|is|was|and|or|with|by|for|than"
    r"|about"
    r"|since|until|after|before|only|took|cost|got|says?|said|around|latest|app|client|software|sdk|plugin"
    r"|cli"
    r"|extension|which|what|current|other|temperature|top_[pk]|score|threshold|timeout|price|total|usd|rmb"
    r"|section|step|table|figure|line|chapter|error|info|warn|ip|host)$"
)
_NUMBERED = re.compile(rf"(?=[v\d])(?<![a-z\d.])v?({VERSION})")
_VERSION_WORD = re.compile(r"(?:版本号?|version|release)[^\d\n,。.]{0,16}\s{0,4}$")
_NAME_BEFORE = re.compile(
    r"(?:(?<![\w./-])|(?<=[\u3400-\u9fff]))(?P<latin>(?:[A-Z][A-Za-z]+ )?[A-Za-z][A-Za-z\d-]{1,24})(?: |==|@"
    r"| ?[(（])$"
    r"|(?:^|[用叫是：:，。\n ]的?是? ?)(?P<han>(?:(?![用的是了在到从版本])[\u3400-\u9fff]){2,6}"
    r"(?: ?[A-Z][A-Za-z]{1,9})?) ?$"
)
# A library that the task was about.
_WORKED_ON = re.compile(
    r"(?:bump|upgrad|updat|install|remov|migrat|pinn?|delet)[a-z]* $|(?:[把将装删]|升级|依赖)了? ?$"
)
_NAMED_VERSION = re.compile(r"(?m)^[#*【 ]{1,6}([A-Za-z][\w-]+(?: [A-Z]\w+)?) ?(?:[Vv]ersion|版本)")
_LABELLED_PRODUCT = re.compile(
    r"(?:框架|产品|客户端|framework|product)(?:名称?)?[*】]{0,2}: ?([^\s,;。(]{2,30})"
)
_LABELLED_MODEL = re.compile(
    r"(?:模型|model)(?:名称?|用的?|_name)?[*\"】:=是为 ]{1,5}([a-z][a-z\d./:]*-[a-z\d./:-]*[a-z\d])"
)
_ASKS_VERSION = re.compile(r" ?(?:\w{1,8} )?(?:镜像)?(?:version|版本)")
_ASKS_MODEL = re.compile(r"(?:模型|model|llm|接的?|配的?)\W{0,4}(?:是|用的是?|选的?)? ?$")
# The tool is one that the author left, or tried afterwards.
_ANOTHER = re.compile(
    r"(?:以前|之前|原来|不是|没用|不像|换[成到回用了]|改[用成]|对比|相比|(?:switch|mov)(?:ed|ing) (?:to"
    r"|from)|unlike"
    r"|instead of|rather than|used to use|\bnot|(?:terminal|shell)\W)[^,。.\n]{0,3}\s{0,2}$"
)
_ASSISTANTS = ("豆包", "kimi", "文心一言", "通义千问", "千问", "讯飞星火")
_SNAPSHOT = re.compile(r"-(20\d\d-?\d\d-?\d\d|[01]\d[0-3]\d|2[4-9][01]\d(?:[0-3]\d)?)(?![\da-z])")

_ERROR_NAME = re.compile(
    r"(?=[A-Za-z])(?<![A-Za-z_])(?:(?:[A-Z][A-Za-z]{1,50}(?:Error|Exception|Exceeded|Timeout)|ERR_[A-Z_]{3,40}"
    r"|E(?:CONN[A-Z]+|ACCES|NOENT|PERM|TIMEDOUT|PIPE|NOSPC|NOTFOUND|ADDRINUSE|MFILE|BUSY|EXIST|ISDIR)"
    r"|RESOURCE_EXHAUSTED|INVALID_ARGUMENT|PERMISSION_DENIED|DEADLINE_EXCEEDED|OOMKilled|DataInspectionFailed"
    r"|(?<=exceptions\.)[A-Z]\w+|(?<=errors\.)[A-Z]\w+|[a-z][a-z_]{2,30}_(?:error|exceeded)(?![(=])"
    r"|insufficient_quota|invalid_api_key|model_not_found))(?![A-Za-z_])"
)
_STATUS = re.compile(
    r"(?:40\d|41[0-5]|42[29]|499|50[0-4]|52\d)(?<![\w.,:/$¥#-]...)(?![\d%]|[.,:]\d)", re.ASCII
)
_STATUS_BEFORE = re.compile(
    r"(?:http(?:/[\d.]+)?|status(?:[ _]?code)?|code|error|returned|returns|returning|got|getting|\ban?|threw"
    r"|hit"
    r"|fail(?:ed|s) with|状态码|错误码|报错?|返回|回|遇到|收到|抛出?|一直|全是)(?:了个?"
    r"| an?)?[\"'` :=(]{0,4}$"
)
_STATUS_AFTER = re.compile(
    r" ?(?:错误|报错|限流|超时|了|errors?\b|too many|bad (?:req|gate)|unauthori|forbidden|not found|internal"
    r"|service unav|gateway|overloaded)"
)
_DENIED = re.compile(r"(?:不是|并非|没有?[报回]?|\bnot|\bno|n't)(?: an?)? ?$")
_COUNTED = re.compile(
    r" ?(?:[个条行次元块万字张份页人家名封笔单]|美|ms|毫?秒|(?:rows|items|results|files|tokens)\b)"
)
_LABELLED_CODE = re.compile(
    r"(?:错误码|错误代码|error[ _]?code|errcode)[\"' :=是为]{1,4}([a-z\d][a-z\d_.-]{1,40}(?<![.-]))"
)

_MONTH = rf"\b(?:{'|'.join(MONTHS)})[a-z]{{0,6}}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(
    r"(?<![a-z\d./_=\"“「-])(?:(?P<full>20\d\d ?[-/.年] ?\d\d? ?[-/.月] ?\d\d?(?: ?[日号])?"
    rf"|(?:{_MONTH} {_DAY}|{_DAY} (?:of )?{_MONTH}),? 20\d\d)(?![\d/_]|\.[a-z])"
    rf"|(?P<yearless>\d\d? ?月 ?\d\d? ?[日号]|{_MONTH} {_DAY}\b|{_DAY} (?:of )?{_MONTH})"
    r"|上(?:周|星期|礼拜)(?P<weekday>[一二三四五六日天])"
    r"|(?P<relative>大?前天|昨[天晚夜日]|今[天早晨晚]|yesterday|last night|today|this (?:morning|afternoon)))"
)
_YEAR = re.compile(r"20\d\d")
_DAYS_AGO = {"大前": 3, "前天": 2, "昨": 1, "yesterday": 1, "last": 1}
# The date of a build, a deadline or the task's data, or one that the author denies.
_OTHER_DATE_BEFORE = re.compile(
    r"(?:commit|提交: )[^\n]*\n[^\n]*$|(?:buil[dt]|releas|version|cutoff|\bdue\b|deadline|expir|until"
    r"|\bfor\b|\bnot\b"
    r"|\bto\b|\bas\b|\bsa(?:id|ys)\b|构建|编译|发布|版本|截[止至]|到期|有效期|不是|并非|[订查问]"
    r"|[改写填当记算]成"
    r"|[把将说])[^,。;.\n]{0,10}$"
)
_OTHER_DATE_AFTER = re.compile(
    r"[\"”」]|'s| ?(?:的(?!事|时候|[上下]午|晚上|凌晨)|版|发布|到期|[之以]前)|.{0,2}(?:要|得交)"
)
_DATE_OPENS = re.compile(r"(?:^|[\n。,!:(\[】在于是]|\. |\b(?:on|from|happened)|日期|时间)[\s*-]*$")

_AMOUNT = r"(?:\d[\d,]{0,12}(?:\.\d{1,6})?|[一二两三四五六七八九十][一二两三四五六七八九十百千]{0,6})"
_MONEY_SIGNS = (*"$¥€£元刀块金币", "usd", "rmb", "cny", "dollars", "bucks")
_MONEY = re.compile(
    rf"(?:(?:us|hk|nt)?\$|[¥€£]) ?{_AMOUNT}k?|{_AMOUNT}万? ?(?:美[元金刀]|刀|元|块钱?|人民币"
    rf"|(?:usd|rmb|cny|dollars|bucks)\b)"
)
_SPENT = re.compile(
    r"账单|[花烧耗跑][了掉费]|消耗|扣[了掉费]|费用|成本|额度|余额|token|\bapi\b|credits|usage"
    r"|\b(?:gone|costs?|bill(?:ed)?|burn(?:ed|t|ing)?|spen[dt]|racked up)\b"
)
_NOT_SPENT = re.compile(
    r"手续费|运费|退[款了票]|赔|订单|下单|买|顾客|客户|预算|上限|限额|每[月晚年]|月费|订阅|单价|报销|还剩"
    r"|只剩|差点|没花|如果"
    r"|budget|limit|\bcap\b|refund|\bfee|order|customer|ticket|\bper\b|/mo|a month|\bplan\b|almost|nearly"
    r"|would"
)
_CLAUSE_END = re.compile(r"[。;!?\n]|,(?!\d)|\.\s")
# Each pattern is tried only where the text holds one of its words. Its one group is the amount.
_COUNTS = (
    (
        "tool_call_count",
        ("次工具", "工具调用", "tool call", "tool-call"),
        rf"({_AMOUNT}) (?:tool[ -]calls)|({_AMOUNT}) ?次工具(?:调用)?"
        rf"|工具调用(?:了|一共|共|次数:?)* ?({_AMOUNT}) ?次",
    ),
    (
        "max_retries",
        ("重试", "retries"),
        rf"max(?:imum)?[ _]retries[\" :=(]{{1,4}}(\d+)"
        rf"|(?:最多重试|最大重试次数|重试上限|重试次数设)[是为成了的: ]*({_AMOUNT})",
    ),
    (
        "token_usage",
        ("token",),
        rf"(?:[花烧耗用吃跑][了掉]+|消耗|burn(?:ed|t)(?: through)?|used|consumed"
        rf"|spent) ?({_AMOUNT} ?[万亿km]?) ?个? ?tokens?",
    ),
    (
        "human_minutes",
        ("分钟", "小时", "minutes", "hour"),
        r"(?:折腾|排查|收拾|善后|返工|人工\w{0,2}|手[动工]\w{2}|我花|花了我|took (?:me|us)"
        r"|(?:i|we) (?:spent|lost)|cost (?:me|us))[了我们花 ]*"
        rf"((?:{_AMOUNT} ?个?半?|半个?|an? |half an |(?:two|three|four|five|ten) ) ?(?:分钟|小时|minutes"
        rf"|hours?))",
    ),
)


@dataclass(slots=True)
class _Text:
    """Patterns run on the folded text, and quotes come from the same positions of the original."""

    original: str
    folded: str

    def before(self, at: int, chars: int = 24) -> str:
        return self.folded[max(0, at - chars) : at]

    def line_to(self, at: int) -> str:
        return self.before(at, 200).rpartition("\n")[2]

    def offer(self, field: str, value: Any, start: int, end: int) -> Suggestion:
        return Suggestion(0, field, value, self.original[start:end])

    def copy(self, field: str, start: int, end: int) -> Suggestion:
        return self.offer(field, self.original[start:end], start, end)

    def read(self, field: str, start: int, end: int) -> Any:
        return read_value("case", field, self.folded[start:end], time_zone=UTC).value


def suggest_facts(
    text: str, content: Mapping[str, Any], *, catalogue: Catalogue, posted_on: date | None = None
) -> list[Suggestion]:
    """Suggestions for the fields that `content` leaves empty, best first. Each quote is a piece of `text`."""
    whole = text
    if len(text) > _HEAD_CHARS + _TAIL_CHARS:
        # A name or a number that is cut in two would be a wrong one.
        head, tail = text[:_HEAD_CHARS].rstrip(_IN_WORD), text[-_TAIL_CHARS:].lstrip(_IN_WORD)
        text = f"{head}\n\n{tail}"
    post = _Text(text, fold_in_place(text))
    found = [*_stack(post, content, catalogue), *_error_codes(post), *_costs(post), *_counts(post)]
    if not content.get("occurred_on"):
        found += _dates(post, posted_on)
    kept: dict[str, list[Suggestion]] = {}
    for suggestion in found:
        rivals = kept.setdefault(suggestion.field, [])
        is_new = len(rivals) < MAX_ALTERNATIVES and all(suggestion.value != rival.value for rival in rivals)
        is_wanted = suggestion.value is not None and content.get(suggestion.field) is None
        if is_new and is_wanted and suggestion.quote in whole:
            rivals.append(suggestion)
    return [suggestion for rivals in kept.values() for suggestion in rivals]


def _stack(post: _Text, content: Mapping[str, Any], catalogue: Catalogue) -> Iterator[Suggestion]:
    mentions = catalogue.find(post.original)[:_MAX_MENTIONS]
    counts = Counter(found.name for found in mentions)
    has_rivals = len({found.tool.kind for found in mentions}) < len(mentions)
    ranked = sorted(mentions, key=lambda m: -_rank(post, m, counts[m.name])) if has_rivals else mentions
    products = [found for found in ranked if found.tool.kind == "product"]
    if given := content.get("product_name"):
        own = {found.tool for found in catalogue.find(given)}
        products = [found for found in products if found.tool in own]
    numbers = [
        n
        for n in islice(_NUMBERED.finditer(post.folded), _MAX_MENTIONS)
        if not _is_taken(n.start(1), mentions)
    ]
    is_known = any(
        not found.tool.is_server or _ASKS_VERSION.match(post.folded, found.end) for found in products
    )
    unknown = [] if is_known else list(_unknown_products(post, numbers))
    yield from (suggestion for suggestion in unknown if not given or suggestion.quote.startswith(given))

    models = [found for found in ranked if found.tool.kind == "model" and _is_model(post, found, products)]
    for found in models:
        is_app = found.words.lower() in _ASSISTANTS and not _ASKS_MODEL.search(post.before(found.start))
        if is_app and not (products or unknown or given):
            products, models = [found], [other for other in models if other.name != found.name]
    for found in products:
        yield post.offer("product_name", found.name, found.start, found.end)
    for found in products:
        if found.version and found.tool == products[0].tool:
            yield post.offer("client_or_sdk_version", found.version, found.start, found.version_end)
    yield from _versions(post, numbers)

    for found in models:
        yield post.offer("model_name", found.name, found.start, found.end)
    for labelled in _LABELLED_MODEL.finditer(post.folded):
        if not any(labelled.start(1) <= found.start < labelled.end(1) for found in mentions):
            yield post.copy("model_name", *labelled.span(1))
    if models and (snapshot := _SNAPSHOT.search(models[0].words)):
        yield post.offer("model_version_or_date", snapshot[1], models[0].start, models[0].end)


def _rank(post: _Text, found: Mention, count: int) -> int:
    """Of equal mentions, the first in the post is best."""
    before = post.before(found.start)
    if found.tool.kind == "product":
        is_exact = bool(found.version or _ASKS_VERSION.match(post.folded, found.end))
    else:
        is_exact = found.name != found.tool.name
    is_aside = _ANOTHER.search(before) or post.line_to(found.start).startswith(">")
    is_helper = found.tool.is_server or re.search("embed|rerank", found.words.lower())
    return 3 * is_exact + (count > 2) - 4 * bool(is_aside) - 6 * bool(is_helper)


def _is_model(post: _Text, found: Mention, products: list[Mention]) -> bool:
    """A bare `Claude` in a form's heading, or in a story about Claude Code, is short for the product."""
    if found.name != found.tool.name or _ASKS_MODEL.search(post.before(found.start)):
        return True
    is_short = any(product.name.lower().startswith(found.words.lower()) for product in products)
    return not is_short and not post.line_to(found.start).startswith("#")


def _is_taken(at: int, mentions: list[Mention]) -> bool:
    return any(found.start <= at < max(found.end, found.version_end) for found in mentions)


def _unknown_products(post: _Text, numbers: list[re.Match[str]]) -> Iterator[Suggestion]:
    """Names that the catalogue lacks: under a label, in `### Foo version`, or just before a version."""
    for named in (*_NAMED_VERSION.finditer(post.original), *_LABELLED_PRODUCT.finditer(post.folded)):
        if _may_be_product(named[1].lower()):
            yield post.copy("product_name", *named.span(1))
    for number in numbers:
        at = number.start()
        name = _NAME_BEFORE.search(post.original, max(0, at - 40), at)
        if not name or _is_address(number[1]):
            continue
        start, end = name.span(str(name.lastgroup))
        if not _may_be_product(post.folded[start:end]) or _WORKED_ON.search(post.before(start)):
            continue
        # `rose 3.5` and `涨幅 3.5` are no products, so a plain word needs a number that looks like a version.
        is_version = number[0][0] == "v" or number[1].count(".") > 1
        if is_version or (name["latin"] and not name["latin"][1:].islower() and name["latin"].isalpha()):
            yield post.copy("product_name", start, end)
            yield post.offer("client_or_sdk_version", number[1], start, number.end())
            return


def _may_be_product(name: str) -> bool:
    words = (name, *name.split())
    return not any(is_platform(word) or _NO_NAME.match(word) for word in words) and name[0].isalpha()


def _is_address(number: str) -> bool:
    """Or a date with dots."""
    return bool(re.fullmatch(r"\d{2,3}(?:\.\d+){3}|0\.0\.0\.0|20\d\d\.\d\d\.\d\d", number))


def is_platform(word: str) -> bool:
    return bool(_PLATFORM.fullmatch(word))


def _versions(post: _Text, numbers: list[re.Match[str]]) -> Iterator[Suggestion]:
    """Numbers that are called a version, and not the platform's."""
    for number in numbers:
        before = post.before(number.start(), 48)
        called = _VERSION_WORD.search(before)
        owner = (before[: called.start()] if called else before).rstrip(" :(/")
        word = re.search(r"(?:[a-z][a-z\d.]*|[\u3400-\u9fff]{2})$", owner)
        if word and _PLATFORM.match(word[0]) and not owner.endswith(("claude code", "qwen code", "roo code")):
            continue
        is_bare = (number[0][0] == "v" or post.folded.startswith(("版", " 版"), number.end())) and not (
            word and word[0].isascii() and not _NO_NAME.match(word[0])
        )
        if called or is_bare:
            yield post.offer("client_or_sdk_version", number[1], *number.span())


def _error_codes(post: _Text) -> Iterator[Suggestion]:
    names = [
        name
        for name in _ERROR_NAME.finditer(post.original)
        if not re.search(r"(?:except|catch|import|class|raise) \(?[\w.]*$", post.before(name.start()))
        and not name[0].startswith(("on_", "is_", "handle_", "has_"))
    ]
    # Python prints the error that ended the run last.
    for name in reversed(names) if "traceback (most" in post.folded else names:
        yield post.copy("error_code", *name.span())
    for code in _LABELLED_CODE.finditer(post.folded) if "码" in post.folded or "code" in post.folded else ():
        yield post.copy("error_code", *code.span(1))
    for status in _STATUS.finditer(post.folded):
        before = post.before(status.start())
        if _DENIED.search(before):
            continue
        is_announced = _STATUS_BEFORE.search(before)
        if _STATUS_AFTER.match(post.folded, status.end()) or (
            is_announced and not _COUNTED.match(post.folded, status.end())
        ):
            yield post.copy("error_code", *status.span())


def _dates(post: _Text, posted_on: date | None) -> Iterator[Suggestion]:
    if posted_on is None and not _YEAR.search(post.folded):
        return
    for found in sorted(_DATE.finditer(post.folded), key=lambda found: not found["full"]):
        before = post.before(found.start(), 70)
        # Some products number their versions like `2026.1.30`.
        if re.fullmatch(r"[\d.]+", found[0]) and re.search(r"[a-z] $", before):
            continue
        if _OTHER_DATE_BEFORE.search(before) or _OTHER_DATE_AFTER.match(post.folded, found.end()):
            continue
        is_early = found.start() < 40 or (found["relative"] and found.start() < 200)
        if not is_early and not _DATE_OPENS.search(before):
            continue
        with suppress(Unreadable):
            day = _day(found, posted_on)
            if day and (posted_on is None or day <= posted_on):
                yield post.offer("occurred_on", day.isoformat(), *found.span())


def _day(found: re.Match[str], posted_on: date | None) -> date | None:
    if found["full"]:
        return read_date(found[0])
    if posted_on is None:
        return None
    if found["yearless"]:
        form = "{year}年{day}" if "月" in found[0] else "{day} {year}"
        day = read_date(form.format(day=found[0], year=posted_on.year))
        day = day if day <= posted_on else read_date(form.format(day=found[0], year=posted_on.year - 1))
        # Further back, it is likelier a day to come that the task was about.
        return day if (posted_on - day).days < 183 else None
    if found["weekday"]:
        return posted_on - timedelta(
            posted_on.weekday() + 7 - min("一二三四五六日天".index(found["weekday"]), 6)
        )
    return posted_on - timedelta(next((n for word, n in _DAYS_AGO.items() if found[0].startswith(word)), 0))


def _costs(post: _Text) -> Iterator[Suggestion]:
    """What the run cost, as opposed to money that the task was about."""
    if not any(sign in post.folded for sign in _MONEY_SIGNS):
        return
    for money in _MONEY.finditer(post.folded):
        before = _CLAUSE_END.split(post.before(money.start(), 40))[-1]
        after = _CLAUSE_END.split(post.folded[money.end() : money.end() + 24])[0]
        clause = f"{before} {after}"
        if _SPENT.search(clause) and not _NOT_SPENT.search(clause):
            yield post.offer("api_cost", post.read("api_cost", *money.span()), *money.span())


def _counts(post: _Text) -> Iterator[Suggestion]:
    for field, words, pattern in _COUNTS:
        if any(word in post.folded for word in words) and (found := re.search(pattern, post.folded)):
            yield post.offer(field, post.read(field, *found.span(found.lastindex or 0)), *found.span())

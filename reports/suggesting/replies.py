"""What a reply says of the report that it follows, and the values that it suggests."""

import re
from collections.abc import Iterator
from typing import Literal

from reports.parsing.normal import fold, fold_in_place
from reports.suggesting.catalogue import VERSION, Catalogue
from reports.suggesting.clauses import Clause, passage, read_clauses
from reports.suggesting.facts import is_platform, suggest_facts
from reports.suggesting.likely import judge
from reports.suggesting.suggestion import Suggestion

Says = Literal["reproduction", "fix", "workaround"]

_NOT_REPRODUCED = re.compile(
    r"(?:没有?|未|无法|没法|不)能?(?:成功|稳定)?(?:复现|重现|触发)|(?:复现|重现|试|跑)不(?:了|出)|复现失败"
    r"|(?:次|遍|这边|这里|本地|步骤|[照按]着|同样的).{0,16}"
    r"(?:没有?(?:出现|遇到|碰到|这个问题|问题)|(?<![不没有法能])正常)"
    r"|(?:n't|not|unable to|failed to|no) (?:able to )?(?:repro|replicate|trigger)"
    r"|works (?:fine )?(?:for me|here|on my)|no (?:issues?|problems?) (?:here|for me|on my)"
    r"|(?:same|your) (?:setup|prompt|steps|config|version)\b.{0,30}"
    r"(?:work(?:s|ed)|behave[sd]) (?:fine|correctly|as expected)"
    r"|(?:n't|not|never) (?:happen(?:s|ed|ing)?|seeing|seen?|get(?:ting)?|hit(?:ting)?)"
    r"(?: (?:it|this|that|the (?:same )?(?:issue|problem|error|bug)))?(?: (?:here|for me|to me|on)\b|\W*$)"
)
# After these words, "it does not trigger" tells of the failure, and not of its absence.
_ME_TOO = re.compile(r"也(?:[遇碰]到|中招|踩)|我也是(?![a-z ]*用)\W|same (?:issue |problem )?here|me too")
_NO_LONGER_REPRODUCED = re.compile(r"(?:没有?|未|无法|没法|不)能?[复重]现|[复重]现不[了出]|(?:n't|not) repro")
_WORKAROUND = re.compile(
    r"(?:临时|暂时|应急|解决|处理|我的|我们的)的?(?:办法|方案|方法|做法)|(?:临时|暂时)(?:解决|可以|先)|绕[过开]|规避"
    r"|变通|权宜|顶着|降级|[退降滚]回|回[退滚]到"
    r"|work(?:ed|s)?[ -]?around|stop-?gap|in the meantime|got around"
    r"|temporary (?:fix|solution)|downgrad|roll(?:ed|ing)? back|\bpinn?(?:ed|ing)? "
)
_CHANGE_THAT_HELPED = re.compile(
    r"(?:[改换调设加关删清拆]|禁用|去掉|重启|开启|打开|限制).{2,80}"
    r"(?:[就便后](?:好了|行|可以|能|正常|不[再会]|没再|没事|没问题|解决|不.{1,6}了|没.{1,6}了)|即可|可以避免|再没)"
    r"|\b(?:set(?!up)|disabl|enabl|turn|add|switch|remov|lower|rais|increas|reduc|chang|pass|clear"
    r"|restart)\w* "
    r".{2,120}\b(?:fixe[sd]|works|worked|help(?:s|ed)|stop(?:s|ped)|avoids|prevents|solve[sd]|went away"
    r"|goes away|no longer|did the trick)"
)
_IN_VAIN = re.compile(
    r"没用|无效|不行|不管用|没效果|绕不|(?:没有?|求|有无|等个?).{0,6}(?:办法|方案|方法)|(?:谢|你的|楼上的).{0,8}(?:办法|方案|方法)"
    r"|n't (?:help|work|fix)|no (?:luck|work-?around)|(?:thanks for|your|need a) .{0,12}work-?around"
)
_ASKS = re.compile(r"[?吗呢么]\W*$|希望|期待|坐等|但愿|\bhop(?:e|ing)|waiting for")
_UPGRADE = re.compile(r"升级?[到了至后]|更新|新版|修复|修了|补丁|官方|upgrad|updat|releas|patch|fixed|latest")
_NUMBER = re.compile(rf"(?<![a-z\d.-])v?({VERSION})")
# A number after any other word is that word's: `Ubuntu 22.04`, `温度 0.7`.
_UNOWNED = re.compile(
    r"(?:^|[,。;.!(\n]|[到至在我也]|用的?是?|这[边里]是?|\b(?:on|with|in|to|using|running|versions?))[ :]*$"
)
_FIXED_BEFORE = re.compile(
    r"(?:[到至成在于]|修复版本|\b(?:to|in|of|since|with|version))[ :]*(?:[a-z][\w-]* ){0,2}$"
)
_FIXED_AFTER = re.compile(r"[^,。;]{0,8}(?:修|解决|好了|fix|resolv|solv)")
_NICETY = re.compile(
    r"谢|辛苦|收到|好的|好嘞|明白|了解|稍[后等]|[晚迟]点|回头|马上|顶|同问|thank|thx|\bok|will do|got it|bump"
)
_ADDS = re.compile(r"补充|补一|更正|忘了说|to add|forgot|correction|more detail")
_NICETY_CHARS = 30
_STACK = ("product_name", "client_or_sdk_version", "model_name")


def judge_reply(text: str) -> Says | None:
    """For a reply that is known to follow a report. None for thanks, questions and other talk."""
    clauses = read_clauses(text)
    stated = _stated(clauses)
    tags = {tag for sentence in stated for clause in sentence for tag in clause.tags}
    said = fold(" ".join(map(passage, stated)))
    likely, is_fixed = judge(clauses, text), "fix" in tags and "unfixed" not in tags
    is_upgrade = (is_fixed or (likely == "fix" and "cured" in tags)) and bool(
        _UPGRADE.search(said) or _NUMBER.search(said)
    )
    if is_fixed and _UPGRADE.search(said) and _NUMBER.search(said):
        return "fix"
    if _workaround(clauses, by_name=is_upgrade and bool(_UPGRADE.search(said) or _swaps_version(said))):
        return "workaround"
    if _NOT_REPRODUCED.search(said) and not (is_fixed or "upgraded" in tags):
        return "reproduction"
    if is_upgrade:
        return "fix"
    is_talk = any(tag.startswith("other.") and not tag.endswith(".weak") for tag in tags)
    is_same = (likely == "reproduction" and not is_talk) or not tags.isdisjoint(("reproduction", "unfixed"))
    return "reproduction" if stated and (is_same or _NOT_REPRODUCED.search(said)) else None


def is_nicety(text: str) -> bool:
    """Thanks, or a promise to answer."""
    said = fold(text)
    is_short = len(re.findall(r"[a-z]+|\w", said)) < _NICETY_CHARS // 2
    return is_short and bool(_NICETY.search(said)) and not re.search(r"\d|用的|是", said)


def adds_facts(text: str, *, catalogue: Catalogue) -> bool:
    clauses = read_clauses(text)
    tells = any(each.is_log or not each.tags.isdisjoint(("class", "failure", "expected")) for each in clauses)
    return tells or bool(_ADDS.search(fold(text)) or suggest_facts(text, {}, catalogue=catalogue))


def suggest_for_reply(kind: str, text: str, *, catalogue: Catalogue) -> Iterator[Suggestion]:
    """Best first. `kind` is the submission's. It takes only the fields that it has."""
    clauses = read_clauses(text)
    if not (stated := _stated(clauses)):
        return
    is_fix = kind == "fix" or (kind == "retest" and judge_reply(text) == "fix")
    denial = _denial(stated)
    is_still = any("unfixed" in clause.tags for clause in clauses)
    quote = passage(denial or stated[0])
    yield Suggestion(0, "reproduced", not is_fix and (is_still or denial is None), quote)
    if is_fix:
        yield Suggestion(0, "fixed", True, quote)
        yield from _fixed_in(text)
    if kind == "workaround":
        # Its steps and its code may stand anywhere after the sentence that announces it.
        words = text[(_workaround(clauses) or stated[0])[0].start :]
        yield Suggestion(0, "workaround", words, words)
    yield from _versions(text, catalogue)


def _versions(text: str, catalogue: Catalogue) -> Iterator[Suggestion]:
    facts = {each.field: each for each in reversed(suggest_facts(text, {}, catalogue=catalogue))}
    product, version, model = (str(facts[name].value) if name in facts else "" for name in _STACK)
    stated = {each.name: each.version for each in reversed(catalogue.find(text)) if each.version}
    if product in stated or version in stated.values():
        version = stated.pop(product, "")
    version = version or next((each for each in _unowned_numbers(text) if each not in model), "")
    others = (f"{name} {number}" for name, number in reversed(stated.items()))
    if named := ", ".join(filter(None, (f"{product} {version}".strip(), *others, model))):
        yield Suggestion(0, "versions", named, next((facts[n].quote for n in _STACK if n in facts), version))


def _unowned_numbers(text: str) -> Iterator[str]:
    folded = fold_in_place(text)
    for number in _NUMBER.finditer(folded, 0, 4000):
        before = folded[max(0, number.start() - 24) : number.start()]
        words = re.findall(r"[a-z]+|系统", re.split(r"[,。;\n]", before)[-1])
        if _UNOWNED.search(before) and not any(map(is_platform, words)):
            yield number[1]


def _stated(clauses: list[Clause]) -> list[list[Clause]]:
    """The sentences, without questions, wishes and logs."""
    sentences: dict[int, list[Clause]] = {}
    for clause in clauses:
        if not clause.is_log and not _ASKS.search(fold(clause.text)):
            sentences.setdefault(clause.sentence, []).append(clause)
    return list(sentences.values())


def _denial(stated: list[list[Clause]]) -> list[Clause] | None:
    """The sentence that says that the failure did not happen."""
    is_same = any(_ME_TOO.search(fold(passage(each))) for each in stated)
    denies = _NO_LONGER_REPRODUCED if is_same else _NOT_REPRODUCED
    return next((each for each in stated if denies.search(fold(passage(each)))), None)


def _swaps_version(said: str) -> bool:
    return bool(re.search(r"(?:换[到成]|(?:switch|mov)\w+ to) (?:[a-z]+ )?v?\d", said))


def _workaround(clauses: list[Clause], *, by_name: bool = False) -> list[Clause] | None:
    """The sentence that gives one. With `by_name`, a change that helped is not enough."""
    for sentence in _stated(clauses):
        said = fold(passage(sentence))
        gives = _WORKAROUND.search(said) or (not by_name and _CHANGE_THAT_HELPED.search(said))
        if gives and not _IN_VAIN.search(said):
            return sentence
    return None


def _fixed_in(text: str) -> Iterator[Suggestion]:
    folded = fold_in_place(text)

    def rank(number: re.Match[str]) -> tuple[int, int]:
        follows = _FIXED_BEFORE.search(folded[max(0, number.start() - 40) : number.start()])
        return -bool(follows) - bool(_FIXED_AFTER.match(folded, number.end())), -number.start()

    for number in sorted(_NUMBER.finditer(folded, 0, 4000), key=rank)[:3]:
        yield Suggestion(0, "fixed_in", text[slice(*number.span(1))], text[slice(*number.span())])

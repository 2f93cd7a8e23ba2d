"""The known products and model families, and where a text names them."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Any, Literal, NamedTuple

from reports.parsing.normal import HAN, fold_in_place

Kind = Literal["product", "model"]

# A number that one of these follows is an amount, not a version.
_UNIT = (
    r"(?![\d%]|\.\d|\s?(?:[个次秒分天倍万元块刀条轮遍行份张年月点]|小时|美[元金刀]"
    r"|(?:[kmg]b?|m?s|x|times|seconds?|min(?:ute)?s?|hours?|days?|weeks?|dollars?|usd|tokens)(?![a-z])))"
)
VERSION = (
    rf"\d{{1,4}}(?:\.(?:\d{{1,5}}|x\b)){{1,3}}{_UNIT}"
    r"(?:[-.+]?(?:alpha|beta|rc|dev|post|nightly|preview)[.\d]{0,12}\d)?"
)
_VERSION_AFTER = re.compile(
    r"[ *`_]{0,3}(?:(?:的|桌面[版端]|客户端|插件|扩展|社区版|企业版|开源版|私有部署版?|自部署版?|版本号?"
    r"|cli|ide|sdk|app|desktop|extension|plugin|python|for \w{2,9}|version|ver\.?"
    r"|是|为|is|升级?到了?|用的是?|[(:@,]|[=~>]=)[ *`]{0,3}){0,4}"
    rf"[-/]?(?:v?(?P<number>{VERSION})|v(?P<major>\d{{1,3}})(?![\w.]))"
)
_TIERS = (
    "sonnet|opus|haiku|pro|max|plus|mini|nano|flash|lite|turbos?|ultra|air|coder|codex|thinking|reasoner"
    "|instruct"
    "|preview|small|medium|large|lightning|maverick|scout|seed|vl|exp|terminus|code fast|fast"
)
# What makes a family one model: `-4o-mini`, `3.1:8b`, ` Sonnet 4.5`, ` K2`.
_MODEL_ID = re.compile(
    rf"(?:(?:[-_]|(?<=\d):(?=\d|latest)|(?<=\d)\.(?=\d))[a-z\d]+|(?<![\d])[vrk]?\d[a-z\d]*"
    rf"|(?<=[^a-z])(?:{_TIERS})"
    rf"| (?:{_TIERS}|[vrkmtx]\d(?:\.\d)?|\d{{1,3}}b|4o)(?![a-z\d])| \d(?:\.\d)?{_UNIT}(?![a-z:/])){{0,10}}"
)
_NO_MODEL = re.compile(r"[-_](?:api|key|based|powered|style|like|generated|compatible|sdk|cli)\b")
_TOKEN = re.compile(r"[a-z]+|\d+|[\u3400-\u9fff]")
_NEXT_TOKEN = re.compile(rf"[-_. ]?({_TOKEN.pattern})")
# `CLAUDE.md`, `.cursor/rules`, `langchain_core.tools` and `dify.example.com` are files, modules and hosts.
_IN_IDENTIFIER = re.compile(r"[a-z]|[._][a-z]")
_CUE_BEFORE = re.compile(r"(?:模型|框架|产品|插件|model|framework|product|llm)[是为用的: ]{1,4}$")
_CUE_AFTER = re.compile(r" ?(?:插件|扩展|大?模型|浏览器|智能体|(?:extension|plugin|cli|browser)\b)")


@dataclass(frozen=True)
class Tool:
    name: str
    kind: Kind
    spellings: tuple[str, ...] = ()
    slug: str = ""

    @property
    def is_server(self) -> bool:
        return self.slug in _words("servers")


class Mention(NamedTuple):
    tool: Tool
    start: int
    end: int
    words: str  # as written, with a model's id and without a product's version
    name: str  # the tool's one name, or the id of one model of a family
    version: str = ""  # of a product
    version_end: int = 0

    @property
    def model_id(self) -> str:
        """One spelling for `Sonnet 4.5` and `claude-sonnet-4-5`, or for `千问 max` and `qwen-max`."""
        if self.tool.kind != "model" or self.name == self.tool.name:
            return ""
        slug = self.tool.slug
        spelt = re.sub(r"[\s_]+", "-", fold_in_place(self.name))
        spelt = re.sub(r"^(?=sonnet|opus|haiku)", "claude-", spelt)
        spelt = re.sub(rf"^(?:[\u3400-\u9fff]+-?)?(?:{re.escape(slug)}-?)?(?<=.)(?=.)", f"{slug}-", spelt)
        return re.sub(r"(?<=-\d)-(?=\d(?:-|$))", ".", spelt).replace("qwen-", "qwen", spelt[5:6].isdigit())


class Catalogue:
    """Where two tools share a spelling, the later one has it."""

    def __init__(self, tools: Iterable[Tool]) -> None:
        self.tools = tuple(tools)
        self._by_key: dict[str, Tool] = {}
        self._prefixes: set[str] = set()
        for tool in self.tools:
            for spelling in (tool.name, *tool.spellings):
                if tokens := _tokens(spelling):
                    self._by_key["".join(tokens)] = tool
                    self._prefixes.update("".join(tokens[: n + 1]) for n in range(len(tokens)))
        self._starts = _any_of({_TOKEN.findall(prefix)[0] for prefix in self._prefixes})

    def lookup(self, name: str) -> Tool | None:
        """The tool that has this spelling, or the family of a model such as `qwen-max`."""
        if tool := self._by_key.get(spelling_key(name)):
            return tool
        return next((found.tool for found in self.find(name) if found.words == name.strip()), None)

    def canonical_name(self, spelling: str) -> str:
        """`Coze` for `扣子`. An unknown name, and a model's id, stay as they are."""
        tool = self._by_key.get(spelling_key(spelling))
        return tool.name if tool else spelling

    def find(self, text: str) -> list[Mention]:
        """Every mention in the text, in order. Of names that overlap, the longest counts."""
        folded = fold_in_place(text)
        mentions: list[Mention] = []
        for first in self._starts.finditer(folded):
            key = first[0]
            start = first.start()
            if mentions and start < mentions[-1].end:
                continue
            end, spelt = start + len(key), []
            while key in self._prefixes:
                if key in self._by_key:
                    spelt.append((key, end))
                if not (token := _NEXT_TOKEN.match(folded, end)):
                    break
                key, end = key + token[1], token.end()
            found = (self._mention(text, folded, key, start, end) for key, end in reversed(spelt))
            if mention := next(filter(None, found), None):
                mentions.append(mention)
        return mentions

    def _mention(self, text: str, folded: str, key: str, start: int, end: int) -> Mention | None:
        tool = self._by_key[key]
        if tool.kind == "model":
            model_id = None if _NO_MODEL.match(folded, end) else _MODEL_ID.match(folded, end)
            spelling_end, end = end, model_id.end() if model_id else end
            is_specific = end > spelling_end or any(map(str.isdigit, key)) or "oss" in key
            name = text[start:end] if is_specific else tool.name
            mention = Mention(tool, start, end, text[start:end], name)
            # `step 3` and `seed 42` name no model, unlike `step-3` and `Opus 4.1`.
            detail = folded[spelling_end:end]
            is_sure = bool(detail) and not (key in _words("common_words") and re.fullmatch(r" ?\d+", detail))
        else:
            after = _VERSION_AFTER.match(folded, end)
            version = (after["number"] or after["major"]) if after else ""
            mention = Mention(
                tool, start, end, text[start:end], tool.name, version, after.end() if after else 0
            )
            is_sure = bool(version) and key != "v0"
        if folded[end - 1].isascii() and _IN_IDENTIFIER.match(folded, end) and not mention.version:
            return None
        return mention if is_sure or _is_name(text, folded, key, start, end) else None


def _any_of(tokens: set[str]) -> re.Pattern[str]:
    """Finds these as whole tokens. Grouped by their first character, they are quick to rule out."""
    branches = []
    for initial, group in groupby(sorted(tokens), key=lambda token: token[0]):
        rests = "|".join(token[1:] for token in group)
        # In `DeepSeekV3`, the V begins the id.
        word = (
            rf"(?<![a-z\d_.].)(?:{rests})(?=[vrk]\d|[^a-z]|$)"
            if initial.isalpha()
            else rf"(?<!\w.)(?:{rests})"
        )
        branches.append(initial + (word if initial.isascii() else ""))
    return re.compile("|".join(branches) or "(?!)")


def spelling_key(text: str) -> str:
    """What two spellings of one name have in common. A text that mentions a tool holds one of its keys."""
    return "".join(_tokens(text))


def _tokens(spelling: str) -> list[str]:
    return _TOKEN.findall(fold_in_place(spelling))


def _is_name(text: str, folded: str, key: str, start: int, end: int) -> bool:
    """Whether a spelling that is also an ordinary word is meant as the tool here."""
    is_common = key in _words("common_words") or (len(key) < 3 and key.isascii())
    if not is_common and key not in _words("words"):
        return True
    if _CUE_BEFORE.search(folded[max(0, start - 14) : start]) or _CUE_AFTER.match(folded, end):
        return True
    if is_common:
        return False
    around = folded[max(0, start - 2) : start] + folded[end : end + 2]
    is_joined = "-" in text[start:end] or text[start:end] == text.strip()
    return (
        text[start:end].istitle()
        or not text[start + 1 : end].islower()
        or is_joined
        or bool(HAN.search(around))
    )


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("catalogue.toml").read_text("utf-8"))


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(_data()[name].split())


@cache
def shipped_catalogue() -> Catalogue:
    kinds: tuple[Kind, ...] = ("product", "model")
    return Catalogue(
        Tool(name, kind, tuple(spellings), _slug(name, *spellings))
        for kind in kinds
        for name, spellings in _data()[kind].items()
    )


def _slug(*spellings: str) -> str:
    return re.sub(r"\W+", "-", next(filter(str.isascii, spellings)).lower())

"""The replies are invented, and model-labelled."""

import pytest

from reports.catalogue import current_catalogue
from reports.suggesting.replies import judge_reply, suggest_for_reply

pytestmark = pytest.mark.django_db

SAME, NOT_SAME = ("reproduction", "reproduced", True), ("reproduction", "reproduced", False)


def fixed(version):
    return "fix", "fixed_in", version


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("我也遇到了", SAME),
        ("+1，同样的问题", SAME),
        ("RC-000012 我也遇到了。我用的版本：2.3.1", SAME),
        ("RC-000012 This happened to me too. My versions: 2.3.1", SAME),
        ("升级到 0.3.2 还是没修好", SAME),
        ("Still happening on 0.3.2, not fixed.", SAME),
        ("我也遇到了，有没有临时办法？", SAME),
        ("我也遇到了，重启也没用。", SAME),
        ("我按你的步骤试了五次，没能复现。", NOT_SAME),
        ("我这边用 2.4.0 跑了三遍，都没有复现。", NOT_SAME),
        ("在 Dify 1.9.2 上复现不了。", NOT_SAME),
        ("Could not reproduce on 2.4.0.", NOT_SAME),
        ("Works fine for me on Linux.", NOT_SAME),
        ("Tried your steps and I don't see it.", NOT_SAME),
        ("Ran the same prompt ten times, never happened.", NOT_SAME),
        ("I'm not getting this on 1.4.", NOT_SAME),
        ("按你的步骤试了，没出现这个情况", NOT_SAME),
        ("照着跑了一下，一切正常", NOT_SAME),
        ("同样的版本，我没碰到这个问题", NOT_SAME),
        ("Followed your steps, no issues on my end", NOT_SAME),
        ("Same setup here and it works fine", NOT_SAME),
        ("I tried the same prompt and it behaved correctly", NOT_SAME),
        ("Same here, the hook does not trigger", SAME),
        ("我也是，跑了三次都没有正常返回", SAME),
        ("同样的问题，这边工具调用不正常", SAME),
        ("我也遇到了，回调没有触发", SAME),
        ("我也遇到了，不过不能稳定复现", SAME),
        ("以前也遇到过，不过这次按你的步骤没复现", NOT_SAME),
        ("0.3.2 已修复", fixed("0.3.2")),
        ("从 0.3.1 升级到 0.3.2 之后就好了。", fixed("0.3.2")),
        ("0.3.2 修了这个问题，0.3.1 还有。", fixed("0.3.2")),
        ("RC-000012 已修复，修复版本：1.10", fixed("1.10")),
        ("RC-000012 This is fixed in version 2.0.1", fixed("2.0.1")),
        ("Upgraded to v1.9.2 and it no longer happens with gpt-4.1.", fixed("1.9.2")),
        ("我也遇到了。临时办法：关掉自动重试。", ("workaround", "workaround", "临时办法：关掉自动重试。")),
        ("把超时调到 60 秒就好了", ("workaround", "workaround", "把超时调到 60 秒就好了")),
        ("降级到 0.3.0 就正常了", ("workaround", "workaround", "降级到 0.3.0 就正常了")),
        (
            "Setting max_retries to 0 avoids it.",
            ("workaround", "workaround", "Setting max_retries to 0 avoids it."),
        ),
        ("Workaround:\n```\nretry: 0\n```", ("workaround", "workaround", "Workaround:\n```\nretry: 0\n```")),
        ("Dify 1.9.1 配 qwen-max，我也遇到了", ("reproduction", "versions", "Dify 1.9.1, qwen-max")),
        ("我也遇到了，Ubuntu 22.04，用的是 1.9.2", ("reproduction", "versions", "1.9.2")),
        ("我也遇到了，用的 Coze，Node 20.11.0", ("reproduction", "versions", "Coze")),
        ("Same here on macOS 15.1 with Dify", ("reproduction", "versions", "Dify")),
        ("我也遇到了，qwen-max，温度 0.7", ("reproduction", "versions", "qwen-max")),
        (
            "我也遇到了, LangChain 0.3.1 + Dify 1.9.2 + gpt-4o",
            ("reproduction", "versions", "LangChain 0.3.1, Dify 1.9.2, gpt-4o"),
        ),
        ("谢谢分享，学习了。", None),
        ("谢谢你的办法，回头试试。", None),
        ("Thanks for the workaround!", None),
        ("0.3.2 修复了吗？", None),
        ("楼主用的哪个版本？", None),
        ("建议给案例加一个字段：是否幂等。", None),
        ("哈哈哈，太惨了", None),
        ("先收藏，蹲一个后续", None),
        ("希望官方早点修复。", None),
        ("我也想知道原因", None),
    ],
)
def test_what_a_reply_says(text, expected):
    kind, field, value = expected or (None, None, None)
    assert judge_reply(text) == kind
    if kind:
        offered = list(suggest_for_reply(kind, text, catalogue=current_catalogue()))
        assert next(each.value for each in offered if each.field == field) == value
        assert all(each.quote in text for each in offered)

"""The keys of a domain file."""

import math
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from pydantic import BeforeValidator, Field

from belief_state.understanding.mentions import Otherwise
from belief_state.understanding.stance import Framed
from dialogue_events.yaml_file import Schema

VERSION = 1
MAX_SLOTS = 50
MAX_HORIZON, MAX_BUDGET, MAX_SECONDS = 20, 100_000, 60

_T = TypeVar("_T")


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _written(value: Any) -> Any:
    """YAML reads `[a, b]` as a list and `{a, b}` as keys; both are expressions here."""
    if isinstance(value, list):
        return f"[{', '.join(str(_written(each)) for each in value)}]"
    if isinstance(value, dict) and not any(value.values()):
        return f"{{{', '.join(value)}}}"
    return "None" if value is None else value


def _declared(value: Any) -> Any:
    return value if isinstance(value, dict) and any(value.values()) else {"initial": value}


def _believed(value: Any) -> Any:
    if isinstance(value, dict):
        return value
    try:
        if math.isfinite(number := float(value)):
            return {"value": number}
    except (TypeError, ValueError):
        pass
    raise ValueError("expected a finite number, or a prior such as {gaussian: [0, 1]}")


def _worded(value: Any) -> Any:
    cases = _listed(value)
    return [{"say": cases}] if all(isinstance(case, str) for case in cases) else cases


def _sentences(value: Any) -> Any:
    """Several may share a line, with `|` between them."""
    parts = (each.split("|") if isinstance(each, str) else [each] for each in _listed(value))
    return [text for part in parts for text in part if str(text).strip()]


def _filed(value: Any) -> Any:
    return {"file": value} if isinstance(value, str) else value


def _asked(value: Any) -> Any:
    return {"ask": value} if isinstance(value, str) else {} if value is None else value


def _switched(value: Any) -> Any:
    """`true` stands for the usual wording, and `false` for none."""
    word = value.lower() if isinstance(value, str) else ""
    return None if word in ("false", "no", "off") else {} if word in ("true", "yes") else value


def _phrased(value: Any) -> Any:
    return value if isinstance(value, dict) else {"": value}


Many: TypeAlias = Annotated[list[_T], BeforeValidator(_listed)]
Written: TypeAlias = Annotated[str, BeforeValidator(_written)]
Sentences: TypeAlias = Annotated[list[str], BeforeValidator(_sentences)]


class VariableEntry(Schema):
    """One of `variables`: its first value and how long it lasts."""

    initial: Written = "None"
    lasts: Literal["turn", "conversation", "forever"] = "conversation"
    independent: bool = False
    key: int | None = Field(None, ge=0)


class ParameterEntry(Schema):
    """One of `parameters`: a number or a prior."""

    value: float | None = None
    fixed: float | None = None
    uniform: tuple[float, float] | None = None
    gaussian: tuple[float, float] | None = None
    dirichlet: list[float] | None = Field(default=None, min_length=2, max_length=200)


class EffectEntry(Schema):
    """What a case sets or predicts, and how likely that is."""

    probability: str = "1"
    priority: int = 1
    set: dict[str, Written] = Field(default_factory=dict)
    predict: dict[str, Written] = Field(default_factory=dict)


class CaseEntry(EffectEntry):
    """A condition with its effects, or with its utilities and costs."""

    condition: str = Field("True", alias="if")
    effects: Many[EffectEntry] = Field(default_factory=list)
    utility: dict[str, Written] = Field(default_factory=dict)
    cost: dict[str, Written] = Field(default_factory=dict)


class ModelEntry(Schema):
    """One of `models`: rules, and the variables that set them off."""

    trigger: Many[str]
    rules: dict[str, Many[CaseEntry]]


class UnderstandingEntry(Schema):
    """A user's act, with the patterns or example sentences that mean it."""

    act: str
    id: str = ""  # its key in a language's folder, in place of its act
    has: Many[str] = Field(default_factory=list)
    matches: Many[str] = Field(default_factory=list)
    examples: Sentences = Field(default_factory=list)
    condition: str = Field("True", alias="if")
    probability: str = "1"
    fallback: bool = False
    mentions: Many[str] = Field(default_factory=list)
    among: Written = ""
    own_words: Written = ""
    about: str = ""
    said_as: str = "answer"
    otherwise: dict[Otherwise, str] = Field(default_factory=dict)
    early: bool = False


class StanceEntry(Schema):
    """The words that show what a speaker does with a thing that they mention."""

    phrases: dict[str, Many[str]] = Field(default_factory=dict)
    breaks: Many[str] = Field(default_factory=list)
    unfinished: Many[str] = Field(default_factory=list)
    joins: Many[str] = Field(default_factory=list)
    idioms: Many[str] = Field(default_factory=list)
    faint: Many[str] = Field(default_factory=list)
    after_faint: Many[str] = Field(default_factory=list)
    takes_back: Many[str] = Field(default_factory=list)
    adopts: Many[str] = Field(default_factory=list)
    doubts: Many[str] = Field(default_factory=list)
    harmless: Many[str] = Field(default_factory=list)
    links: Many[str] = Field(default_factory=list)
    qualifiers: Many[str] = Field(default_factory=list)
    no_answers: Many[str] = Field(default_factory=list)
    frames: dict[str, list[dict[Framed, Many[str]]]] = Field(default_factory=dict)


class UnsureEntry(Schema):
    """An act for which being like an example is not enough."""

    act: str
    condition: str = Field("True", alias="if")


class LikenessEntry(Schema):
    """How utterances are compared with example sentences."""

    encoder: str = ""
    other: Sentences = Field(default_factory=list)
    decisive: Many[str] = Field(default_factory=list)
    unsure: Many[UnsureEntry] = Field(default_factory=list)


class VoiceEntry(Schema):
    """How the robot sounds."""

    rate: float = Field(default=1.0, ge=0.5, le=2)
    volume: float = Field(default=1.0, ge=0, le=1)
    pronunciations: dict[str, str] = Field(default_factory=dict)


class WordingEntry(Schema):
    """What the robot says and does for one of `acts`."""

    condition: str = Field("True", alias="if")
    say: Many[str] = Field(default_factory=list)
    move: Written | None = None
    gesture: str = ""
    eyes: str = ""
    call: str = ""


Wordings: TypeAlias = Annotated[list[WordingEntry], BeforeValidator(_worded)]


class SlotEntry(Schema):
    """One thing that a form asks for."""

    type: Any = None  # a name, or the items of a list
    unit: str = ""
    ask: Wordings = Field(default_factory=list)
    optional: bool = False
    exact: bool = False
    condition: str = Field("", alias="if")
    check: str = ""
    otherwise: Wordings = Field(default_factory=list, alias="else")
    called: Many[str] = Field(default_factory=list)
    said: str = ""
    has: Many[str] = Field(default_factory=list)


class FormEntry(Schema):
    """One of `forms`: slots to fill, what starts that, and what follows."""

    slots: dict[str, Annotated[SlotEntry, BeforeValidator(_asked)]] = Field(
        min_length=1, max_length=MAX_SLOTS
    )
    start: str = ""
    intro: Wordings = Field(default_factory=list)
    summary: Annotated[Wordings | None, BeforeValidator(_switched)] = Field(default_factory=list)
    done: Wordings = Field(default_factory=list)
    set: dict[str, Written] = Field(default_factory=dict)


class HintEntry(Schema):
    """One of `expect`: phrases for the recogniser to listen for."""

    condition: str = Field("True", alias="if")
    phrases: Many[str] = Field(default_factory=list)
    pause: float = Field(0, ge=0, le=10)


class WordsEntry(Schema):
    """Which words are skipped, count as the same, or announce a correction."""

    ignore: Many[str] = Field(default_factory=list)
    same: dict[str, Many[str]] = Field(default_factory=dict)
    conjunction: str = ""
    corrections: Many[str] = Field(default_factory=list)
    rivals: list[list[str]] = Field(default_factory=list)


class InferenceEntry(Schema):
    """How much is pruned from a belief, and how far predictions are trusted."""

    prune: float = Field(default=0.001, ge=0, lt=0.5)
    unpredicted: float = Field(default=0.2, gt=0, le=1)


class PlanningEntry(Schema):
    """How many decisions the rule policy looks at, and how much work and time that may take."""

    horizon: int = Field(default=1, ge=1, le=MAX_HORIZON)
    discount: float = Field(default=1.0, ge=0, le=1)
    budget: int = Field(default=1000, ge=1, le=MAX_BUDGET)  # updates of an imagined belief
    seconds: float = Field(default=5.0, gt=0, le=MAX_SECONDS)


class LearningEntry(Schema):
    """What learning assumes of a wizard's choices and of rewards."""

    sharpness: float = Field(default=5.0, gt=0, le=1000)
    lapse: float = Field(default=0.05, ge=0, lt=1)
    discount: float = Field(default=0.0, ge=0, le=1)
    reward_noise: float = Field(default=1.0, gt=0)


class TableEntry(Schema):
    """One of `tables`: a CSV file, and what its cells cannot tell by themselves."""

    file: str
    dates: Literal["", "day first", "month first"] = ""
    columns: dict[str, Literal["text", "number", "quantity", "date", "time"]] = Field(
        default_factory=dict
    )


class PythonEntry(Schema):
    """`python`: a file of functions and actions, and the seconds that a call may take."""

    file: str
    seconds: float = Field(default=5.0, gt=0, le=600)


class DomainEntry(Schema):
    """A whole file."""

    version: int = VERSION
    name: str = ""
    language: str = ""
    translation: str = ""  # the language in which the shipped files are to be imported
    voice: VoiceEntry = Field(default_factory=VoiceEntry)
    imports: Many[str] = Field(default_factory=list, alias="import")
    plugins: Many[str] = Field(default_factory=list)
    variables: dict[str, Annotated[VariableEntry, BeforeValidator(_declared)]] = Field(
        default_factory=dict
    )
    parameters: dict[str, Annotated[ParameterEntry, BeforeValidator(_believed)]] = Field(
        default_factory=dict
    )
    words: WordsEntry = Field(default_factory=WordsEntry)
    phrases: dict[str, Annotated[dict[str, Many[str]], BeforeValidator(_phrased)]] = Field(
        default_factory=dict
    )
    understanding: list[UnderstandingEntry] = Field(default_factory=list)
    understanders: Many[str] = Field(default_factory=list)
    likeness: LikenessEntry = Field(default_factory=LikenessEntry)
    stance: StanceEntry = Field(default_factory=StanceEntry)
    models: dict[str, ModelEntry] = Field(default_factory=dict)
    acts: dict[str, Wordings] = Field(default_factory=dict)
    names: dict[str, str] = Field(default_factory=dict)
    expect: list[HintEntry] = Field(default_factory=list)
    policies: Many[str] = Field(default_factory=list)
    generators: Many[str] = Field(default_factory=list)
    display: Any = None  # read by `read_display`
    alerts: Any = None  # this and the next two are read by their understanders
    llm: Any = None
    parts: Any = None
    lists: Any = None  # read by `read_lists`
    forms: dict[str, FormEntry] = Field(default_factory=dict)
    tables: dict[str, Annotated[TableEntry, BeforeValidator(_filed)]] = Field(default_factory=dict)
    python: Annotated[PythonEntry, BeforeValidator(_filed)] | None = None
    hierarchy: Any = None  # this and the next are read by the quiz controller
    quiz: Any = None
    inference: InferenceEntry = Field(default_factory=InferenceEntry)
    planning: PlanningEntry = Field(default_factory=PlanningEntry)
    learning: LearningEntry = Field(default_factory=LearningEntry)

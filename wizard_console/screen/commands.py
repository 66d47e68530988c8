"""All that a screen may ask for: to answer, and to stop."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, TypeAdapter

from wizard_console.commands import Halt

MAX_TYPED = 200


class ScreenAnswer(BaseModel):
    """A button's place, from 1, or typed words, for the card that the screen showed."""

    model_config = ConfigDict(extra="forbid", strict=True)

    do: Literal["answer"]
    card: str
    player: str = ""  # empty on a screen that all share
    answer: (
        Annotated[int, Field(ge=1)]
        | Annotated[
            str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TYPED)
        ]
    )


COMMANDS: TypeAdapter[Halt | ScreenAnswer] = TypeAdapter(
    Annotated[Halt | ScreenAnswer, Field(discriminator="do")]
)

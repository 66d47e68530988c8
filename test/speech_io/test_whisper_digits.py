import pytest

from speech_io.whisper_digits import as_spoken, is_ambiguous
from speech_io.wording import plain


@pytest.mark.parametrize(
    ("written", "worded", "language", "expected"),
    [
        (" 351", " Zero, three, five, one", "en", "zero three five one"),
        (" 351.", " Three hundred fifty-one.", "en", "351"),
        (" 4-2-1-3", " four to one three", "en", "four two one three"),
        (" 0.93", " zero nine three", "en", "zero nine three"),
        (" 0.93", " zero point nine three", "en", "0.93"),
        (" 1,5,4,8", " One, five, four, eight.", "en", "one five four eight"),
        (" 7-2", " Seven minus two", "en", "seven minus two"),
        (" 1905", " Nineteen oh five", "en", "1905"),
        (" 1,000", " A thousand", "en", "1,000"),
        (" 35", " Thirty-five", "en", "thirty five"),
        (
            " Room 214 at 3:30",
            " Room two one four at three thirty",
            "en",
            "room two one four at 3:30",
        ),
        (" 112", " Eins, eins, zwei", "de", "eins eins zwei"),
    ],
)
def test_digits_are_words_where_they_were_said_one_by_one(written, worded, language, expected):
    assert plain(as_spoken(written, worded, language), language) == plain(expected, language)


def test_everyday_numbers_need_no_second_search():
    assert not any(map(is_ambiguous, [" A 12 ounce latte", " 7.", " At 3:30", " The 21st", " 50%"]))

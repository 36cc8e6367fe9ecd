"""Many deals as a DataFrame. Java runs `batch`'s study and writes its result file, and pandas reads that."""

from __future__ import annotations

import os
import re
import tempfile
import warnings
from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

import numpy as np

from klondike import _jvm
from klondike.errors import KlondikeError

# The functions import pandas themselves, since a worker that only steps an environment should not wait for it.
if TYPE_CHECKING:
    import pandas as pd

Deals: TypeAlias = "Iterable[SupportsIndex | str] | os.PathLike[str] | pd.DataFrame"

_CARD_COLUMN = re.compile(r"col\d_\d|stock\d+")
_TEXT_COLUMNS = ("deal", "goal")
_COUNTS_WITH_GAPS = ("passes", "max-moves", "moves", "home", "patterns")
_WORDS = {
    "back": ["yes", "no"],
    "verdict": ["winnable", "unwinnable", "unknown"],
    "blind": ["won", "lost"],
    "stock": ["known", "unseen"],
    "scoring": ["standard", "vegas"],
}


def study(deals: Deals, **options: Any) -> pd.DataFrame:
    """Solves many deals on every core, and gives a row for each, with the columns of `klondike batch`.

    `deal` holds integers if every deal is a plain seed, and otherwise text. Words and cards are categories. A count that does
    not apply, such as the moves of a lost deal or unlimited passes, is `pd.NA`. A bad deal is an error before any is solved.

    Args:
        deals: A range, any seeds or texts of deals, the Path of what `batch --deals` takes, or a DataFrame with a `deal`
            column. A file's own columns are kept as text. A DataFrame's are kept as they are, and so is its index.
        options: The flags of `batch`, such as `features=True`, `blind=True`, `draw=1`, `max_nodes="1m"` or `only="unknown"`.
            There is no `out`, `force` or `resume`.
    """
    run = planned(options)
    return GivenDeals(deals, options).results(run, "study")


def planned(keywords: Mapping[str, Any]) -> Any:
    """Java's study for these options, which are checked."""
    folders = {key: os.path.abspath(keywords[key]) for key in ("logs", "proofs") if keywords.get(key) is not None}
    run = _jvm.java("klondike.python.StudyRun")
    with _jvm.translated():
        return run(_jvm.options({**keywords, **folders}, run.OPTIONS))


class GivenDeals:
    """Deals that Java has read, and the caller's own columns beside them."""

    def __init__(self, deals: Deals, keywords: Mapping[str, Any]) -> None:
        if isinstance(deals, str | bytes | Mapping) or not isinstance(deals, Iterable | os.PathLike):
            raise TypeError("deals is a range, a list such as [42], a pathlib.Path or a DataFrame")
        reading = {key: value for key, value in keywords.items() if key not in ("logs", "proofs")}
        with _jvm.translated():
            options = _jvm.options(reading, _jvm.java("klondike.python.StudyRun").OPTIONS)
            self.java = _jvm.java("klondike.python.GivenDeals")(options)
        try:
            self._kept = self._read(deals)
        except KlondikeError as error:
            if error.key == "deal":
                error.key = "deals"
            if error.code != "bad-option":
                error.args = (f"{self.java.place()}: {f'line {error.line}: ' if error.line else ''}{error}",)
            raise
        for notice in self.java.notices():
            warnings.warn(str(notice), stacklevel=3)

    def _read(self, deals: Deals) -> pd.DataFrame:
        import pandas as pd

        if isinstance(deals, range) and deals:
            number = _jvm.java("java.math.BigInteger")
            with _jvm.translated():
                self.java.readRange(number(str(deals.start)), number(str(deals.step)), len(deals))
            return pd.DataFrame(index=pd.RangeIndex(len(deals)))
        if isinstance(deals, os.PathLike):
            path = str(Path(deals).resolve(strict=True))
            _jvm.call(lambda: self.java.readPath(path), "reading")
            names = enumerate(self.java.keptColumns())
            cells = {str(name): [str(cell) for cell in self.java.keptCells(i)] for i, name in names}
            return pd.DataFrame(cells, index=pd.RangeIndex(self.java.size()), dtype="string")
        if isinstance(deals, pd.DataFrame):
            return self._read_table(deals)
        # With any other dtype, one large seed would turn them all into floats.
        return self._read_table(pd.Series(deals if isinstance(deals, pd.Series) else list(deals), dtype=object).to_frame("deal"))

    def _read_table(self, table: pd.DataFrame) -> pd.DataFrame:
        names = _jvm.java("java.util.ArrayList")([str(name) for name in table.columns])
        with _jvm.translated():
            header = _jvm.java("klondike.study.csv.CsvHeader").ofTable(names)
        kept = {str(name): int(index) for name, index in header.kept().items()}
        columns = [
            [] if i in kept.values() and name != "verdict" else _cells(table.iloc[:, i]) for i, name in enumerate(header.names())
        ]
        texts = _jvm.java("java.lang.String")[:, :](columns)
        rows = _jvm.call(lambda: self.java.readTable(header, texts), "reading")
        return table.iloc[np.array(rows, np.intp), list(kept.values())].set_axis(list(kept), axis="columns")

    def results(self, run: Any, name: str) -> pd.DataFrame:
        """The rows that a `planned` study finds."""
        import pandas as pd

        with tempfile.TemporaryDirectory(prefix="klondike-") as folder:
            file = Path(folder, "results.csv")
            _jvm.call(lambda: run.write(self.java, str(file)), name, run.done, self.java.size())
            found = _read_results(file)
        return pd.concat([found, self._kept.reset_index(drop=True)], axis="columns").set_axis(self._kept.index)


def _cells(column: pd.Series[Any]) -> list[str]:
    return ["" if is_missing else str(value) for value, is_missing in zip(column, column.isna(), strict=True)]


def _read_results(file: Path) -> pd.DataFrame:
    import pandas as pd

    cards = [str(card) for card in _jvm.java("klondike.Card").pack()]

    def dtype(column: str) -> Any:
        if column in _WORDS or _CARD_COLUMN.fullmatch(column):
            return pd.CategoricalDtype(_WORDS.get(column, cards))
        return "string" if column in _TEXT_COLUMNS else "Int64" if column in _COUNTS_WITH_GAPS else "int64"

    dtypes: dict[Hashable, Any] = {column: dtype(column) for column in pd.read_csv(file, nrows=0).columns}
    found = pd.read_csv(file, dtype=dtypes, keep_default_na=False, na_values=["", "unlimited"])
    # A seed of any other numbering has that numbering's name in front, so these are all under 2 ** 32.
    return found.astype({"deal": "int64"}) if found["deal"].str.isdigit().all() else found

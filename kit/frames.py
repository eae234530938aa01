"""pandas, for those who have it."""

from typing import Any

from kit.errors import BadQuestion
from kit.words import _


def data_frame(columns: Any) -> Any:
    try:
        import pandas
    except ImportError:
        raise BadQuestion(_("This needs pandas. Install it with: pip install pandas")) from None
    return pandas.DataFrame(columns)

from widgets.core.notices import UNKEPT as UNKEPT

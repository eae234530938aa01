"""What tables and sheets share: Python draws them, and the page can only ask."""

import anywidget
import traitlets


class Widget(anywidget.AnyWidget):
    _update = traitlets.Dict().tag(sync=True)

    def set_state(self, sync_data: object) -> None:
        """The page sets no trait. It sends acts, which are checked."""

    def close(self) -> None:
        if getattr(self, "comm", None) is not None and self.layout is not None:
            self.layout.close()  # ipywidgets would leave it open for ever
        super().close()

"""A learner's server on a JupyterHub, which starts it with `picklepond hub`."""

from pathlib import Path

from traitlets.config import Config

from widgets.core.address import PAGES, PLAY_PAGE
from widgets.launcher.environment import (
    ThisPython,
    kernel_settings,
    prepare_environment,
    socket_settings,
)
from widgets.launcher.errors import LaunchError

IDLE_SECONDS = 30 * 60
"""With no kernel for so long, the server stops. The hub starts it again at the next visit."""


def join_hub(folder: Path) -> None:
    """Serve `folder`, as pages and in JupyterLab. The hub's variables say where and for whom."""
    try:
        from jupyterhub.singleuser.extension import JupyterHubSingleUser
    except ImportError as error:
        raise LaunchError(
            "'hub' needs JupyterHub in this Python: pip install jupyterhub"
        ) from error
    prepare_environment()
    config = Config(
        ServerApp={
            "root_dir": str(folder),
            "default_url": PAGES + PLAY_PAGE,
            "kernel_spec_manager_class": ThisPython,
            "shutdown_no_activity_timeout": IDLE_SECONDS,
            "tornado_settings": socket_settings(),
        },
        LabApp={"extension_manager": "readonly"},
        MappingKernelManager=kernel_settings(),
    )
    JupyterHubSingleUser.initialize_server(config=config).start()  # launch_instance drops config

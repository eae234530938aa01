"""A learner's server on a JupyterHub, which starts it with `picklepond hub`."""

from pathlib import Path

from traitlets.config import Config

from widgets.launcher.environment import (
    ThisPython,
    kernel_settings,
    prepare_environment,
    socket_settings,
)
from widgets.launcher.errors import LaunchError
from widgets.table.address import PAGES, PLAY_PAGE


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
            "tornado_settings": socket_settings(),
        },
        MappingKernelManager=kernel_settings(),
    )
    JupyterHubSingleUser.launch_instance(argv=[], config=config)

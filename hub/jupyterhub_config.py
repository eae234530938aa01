"""A school's JupyterHub, on one Linux machine. See docs/hub.md."""

import sys

c = get_config()  # noqa: F821

# Each learner gets a server of their own, with their own copy of the lessons.
c.Spawner.cmd = [sys.executable, "-P", "-m", "widgets.launcher", "hub"]
c.Spawner.default_url = "/voila/render/play.ipynb"

# Learners log in with their accounts on this machine, if those are in the group "pond".
c.PAMAuthenticator.allowed_groups = {"pond"}

# A whole class logs in at the bell, so starting takes longer than usual.
c.Spawner.start_timeout = c.Spawner.http_timeout = 180
c.JupyterHub.active_server_limit = 40

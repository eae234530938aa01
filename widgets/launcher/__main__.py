"""`python -m widgets.launcher` is the `picklepond` command."""

from widgets.launcher.command import main

raise SystemExit(main())

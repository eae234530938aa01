// Repairs to Jupyter's own scripts. Voilà and JupyterLab both run this before they start.
{
  const STATE_WAIT_MS = 60_000;

  // All that they ask of an extension, which webpack would otherwise have to build.
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  /** @type {Record<string, Record<string, {get(): Promise<() => unknown>}>>} by name and version */
  let packages;
  const shared = async (/** @type {string} */ name) =>
    (await Object.values(packages[name])[0].get())();
  const picklepond = {
    init(/** @type {typeof packages} */ scope) {
      packages = scope;
    },
    async get() {
      const module = await import(new URL("plugins.js", script.src).href);
      const plugins = await module.plugins(shared);
      return () => plugins;
    },
  };
  Object.assign(window, { _JUPYTERLAB: { ...Reflect.get(window, "_JUPYTERLAB"), picklepond } });

  // Safari has these only from 17 or 17.4. JupyterLab calls the first two, anywidget the third.
  URL.canParse ??= (address, base) => {
    try {
      return Boolean(new URL(address, base));
    } catch {
      return false;
    }
  };
  Element.prototype.checkVisibility ??= function () {
    return this.getClientRects().length > 0;
  };
  AbortSignal.any ??= (signals) => {
    const all = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) all.abort(signal.reason);
      signal.addEventListener("abort", () => all.abort(signal.reason), { signal: all.signal });
    }
    return all.signal;
  };

  // anywidget gives a widget's script two seconds. One that is later is drawn, but never hears
  // from Python. A script that fails is reported in another way, so this deadline can go.
  const timeout = AbortSignal.timeout?.bind(AbortSignal);
  AbortSignal.timeout = (ms) =>
    !timeout || (ms === 2000 && new Error().stack?.includes("/anywidget/"))
      ? new AbortController().signal
      : timeout(ms);

  /** @param {{get_model(id: string): Promise<unknown>, has_model(id: string): boolean}} manager */
  const takeALastLook = (manager) => {
    const poll = manager.get_model.bind(manager);
    manager.get_model = (id) =>
      poll(id).catch((error) => (manager.has_model(id) ? poll(id) : Promise.reject(error)));
  };

  if ("voila" in document.body.dataset) {
    // The widget manager polls for a model for two seconds, and misses one that came during its
    // last pause. Voilà sets `jupyterapp` just before the first model is asked for.
    Object.defineProperty(window, "jupyterapp", {
      configurable: true,
      set(app) {
        Object.defineProperty(window, "jupyterapp", { value: app, writable: true });
        if (app.widgetManager?.has_model) takeALastLook(app.widgetManager);
      },
    });

    // After four seconds it throws the widgets' state away and asks for it all again, which
    // doubles the work of a server that is slow already. It has no setting for that.
    const later = window.setTimeout;
    /** @type {(act: TimerHandler, ms?: number, ...rest: unknown[]) => number} */
    const patiently = (act, ms, ...rest) => {
      if (ms !== 4000 || !String(act).includes("Control comm")) return later(act, ms, ...rest);
      window.setTimeout = later;
      return later(act, STATE_WAIT_MS);
    };
    window.setTimeout = patiently;
  }
}

// Shows the step that the address asks for. A classic script, so that its words need no Python.
{
  const main = /** @type {HTMLElement} */ (document.getElementById("pond-steps"));
  const steps = /** @type {HTMLElement[]} */ ([...main.querySelectorAll(".pond-step")]);

  const followAddress = () => {
    // The site has gone on to another page, without a load.
    if (!main.isConnected) return removeEventListener("popstate", followAddress);
    const asked = new URLSearchParams(location.search);
    const all = asked.get("view") === "all" || "whole" in main.dataset;
    const named = Math.min(Number.parseInt(asked.get("step") ?? "", 10), steps.length);
    const place = named > 0 ? named : 1;
    document.body.dataset.view = all ? "all" : "step";
    main.dataset.place = String(place);
    main.toggleAttribute("data-named", named > 0);
    steps.forEach((step, index) => {
      step.hidden = !all && index + 1 !== place;
      if (step.hidden) delete step.dataset.step;
      else step.dataset.step = String(index + 1);
    });
  };

  followAddress();
  addEventListener("popstate", followAddress);
}

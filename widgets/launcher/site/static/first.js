// Chooses the page's language, and sees whether Python can run here. It runs before the first
// paint, and in the oldest browsers, so it is a classic script with none of the newer syntax.
{
  const root = document.documentElement;
  const notices = Array.from(document.querySelectorAll("#pond-refusals > p"));
  const spoken = notices.map((notice) => notice.getAttribute("lang"));

  const isLesson = document.body.dataset.page === "lesson";
  const asked = /[?&]lang=([^&]*)/.exec(location.search);
  const tags = [asked ? asked[1] : "", isLesson ? root.lang : ""];
  try {
    tags.push(localStorage.getItem("picklepond:lang") || "");
  } catch (_forbidden) {}
  const lang = tags
    .concat(navigator.languages || [], "en")
    .map((tag) => tag.toLowerCase().split("-")[0])
    .filter((tag) => spoken.indexOf(tag) >= 0)[0];
  document.body.dataset.lang = lang;
  if (!isLesson) root.lang = lang;

  const able =
    typeof WebAssembly === "object" &&
    "Tag" in WebAssembly &&
    ["Worker", "DecompressionStream", "BigInt64Array"].every((name) => name in window);
  const why = location.protocol === "file:" ? "file" : able ? "" : "old";
  if (why) document.body.dataset.refused = why;
  notices.forEach((notice) => {
    const fits = notice.getAttribute("lang") === lang && notice.getAttribute("data-why") === why;
    if (fits) notice.removeAttribute("hidden");
  });
}

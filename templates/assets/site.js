// What every page has: "/" focuses the search box, and a citation can be copied.
// This is a classic script, since browsers load no modules on a page opened from disk.
(() => {
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "checkbox";
    const box = document.querySelector('input[name="q"]');
    if (event.key === "/" && !isTyping && !event.ctrlKey && !event.metaKey && box instanceof HTMLInputElement) {
      event.preventDefault();
      box.focus();
      box.select();
    }
  });

  const citation = document.getElementById("citation");
  const bibtex = document.getElementById("bibtex");
  const permalink = citation?.querySelector("a");
  if (!citation || !bibtex || !permalink) return;

  const today = new Date().toISOString().slice(0, 10);
  // Without a base URL the build knew no full address, but the browser does.
  const address = permalink.protocol.startsWith("http") ? permalink.href : "";
  if (address) permalink.textContent = address;
  citation.append(` Accessed ${today}.`);
  const entry = bibtex.textContent.slice(0, -1);
  const url = address && !entry.includes("\n  url = ") ? `  url = {${address}},\n` : "";
  bibtex.textContent = `${entry}${url}  urldate = {${today}},\n}`;

  const status = document.createElement("span");
  status.setAttribute("role", "status");

  /**
   * @param {string} label
   * @param {HTMLElement} source
   */
  function copyButton(label, source) {
    const button = document.createElement("button");
    button.textContent = label;
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(source.textContent);
        status.textContent = "Copied.";
      } catch {
        source.closest("details")?.setAttribute("open", "");
        getSelection()?.selectAllChildren(source);
        status.textContent = "The browser refused to copy, so the text is selected.";
      }
    });
    return button;
  }

  const actions = document.createElement("p");
  actions.className = "actions";
  actions.append(copyButton("Copy as text", citation), copyButton("Copy as BibTeX", bibtex), status);
  citation.after(actions);
})();

// What every page has: "/" focuses the search box, and commands and citations can be copied.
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

  /**
   * Puts a button for each source after `place`.
   * @param {Element} place
   * @param {Record<string, Element>} sources by the label of their button
   */
  function offerCopies(place, sources) {
    const actions = document.createElement("p");
    actions.className = "actions";
    const status = document.createElement("span");
    status.setAttribute("role", "status");
    for (const [label, source] of Object.entries(sources)) {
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
      actions.append(button);
    }
    actions.append(status);
    place.after(actions);
  }

  for (const block of document.querySelectorAll("pre.copy")) offerCopies(block, { Copy: block });

  // A run's manifests are in its JSON alone, since they would be a third of each page.
  const manifests = document.getElementById("manifests");
  const download = /** @type {HTMLAnchorElement | null} */ (document.querySelector("a[download]"))?.href;
  if (manifests && download?.startsWith("http")) {
    const text = document.createElement("pre");
    const show = async () => {
      if (!manifests.hasAttribute("open")) return;
      manifests.append(text);
      try {
        const run = await (await fetch(download)).json();
        text.textContent = JSON.stringify(run.manifest, null, 2);
      } catch {
        text.textContent = "The manifests could not be loaded. Close this and open it again to retry.";
      }
    };
    manifests.addEventListener("toggle", show);
  }

  // Search cannot run from disk, so there a link to it leads to a page that answers it.
  if (location.protocol !== "file:") {
    for (const link of document.querySelectorAll("a")) if (link.dataset.search) link.href = link.dataset.search;
  }

  /** @type {Record<string, string>} Braces become commands, since BibTeX counts even escaped ones. */
  const COMMANDS = { "\\": "textbackslash", "{": "textbraceleft", "}": "textbraceright", "~": "textasciitilde", "^": "textasciicircum" };

  /** @param {Element | null} element */
  function bibtexOf(element) {
    const text = (element?.textContent ?? "").replace(/\p{C}/gu, " ");
    return text.replace(/[\\{}~^&%$#_]/g, (sign) => (COMMANDS[sign] ? `\\${COMMANDS[sign]}{}` : `\\${sign}`));
  }

  const citation = document.getElementById("citation");
  const permalink = citation?.querySelector("a");
  if (!citation || !permalink) return;

  const today = new Date().toISOString().slice(0, 10);
  // Without a base URL the build knew no full address, but the browser does.
  const address = [permalink.textContent, permalink.href].find((text) => /^https?:\/\//.test(text)) ?? "";
  if (address) permalink.textContent = address;
  citation.append(` Accessed ${today}.`);

  const digest = bibtexOf(citation.querySelector("code"));

  // The link for a note leads to GitHub's new-file page. The note fails the check until its blanks are filled in.
  const addNote = /** @type {HTMLAnchorElement | null} */ (document.querySelector("a[data-branch]"));
  const report = document.querySelector('.actions a[href*="/issues/new?"]')?.getAttribute("href");
  if (addNote && report) {
    const name = `note-${digest.slice(7, 23)}-${Date.now().toString(36)}`;
    const note = [
      ...["apiVersion: kernelindex.dev/v1alpha1", "kind: Attestation", "metadata:", `  name: ${name}`, "spec:"],
      ...[`  subject: ${digest}`, "  type: reproduced # or could_not_reproduce, caveat", "  author:", `  statedAt: ${today}`, "  body:", ""],
    ];
    const file = `filename=records/notes/${name}.yaml&value=${encodeURIComponent(note.join("\n"))}`;
    addNote.href = `${report.slice(0, report.lastIndexOf("/issues/new?"))}/new/${encodeURI(addNote.dataset.branch ?? "")}?${file}`;
  }

  const fields = {
    title: `{${bibtexOf(citation.querySelector("cite"))}}`,
    howpublished: bibtexOf(document.querySelector(".brand")),
    year: citation.dataset.year,
    note: [bibtexOf(citation.querySelector("span")), digest, bibtexOf(citation.querySelector("b"))].filter(Boolean).join(". "),
    url: address.replace(/[{}\\]/g, encodeURIComponent),
    urldate: today,
  };
  const lines = Object.entries(fields).filter(([, value]) => value).map(([name, value]) => `  ${name} = {${value}},\n`);
  const bibtex = document.createElement("pre");
  bibtex.textContent = `@misc{run-${digest.slice(7, 23)},\n${lines.join("")}}`;
  const summary = document.createElement("summary");
  summary.textContent = "BibTeX";
  const folded = document.createElement("details");
  folded.append(summary, bibtex);
  citation.after(folded);

  offerCopies(citation, { "Copy as text": citation, "Copy as BibTeX": bibtex });
})();

// Added to each page by `kernelindex serve`: reloads it when the site has been rebuilt.
(() => {
  const shown = document.currentScript?.dataset.build;
  setInterval(async () => {
    // While the server is stopped there is nothing to reload from.
    const latest = await fetch("/_preview/build").then((response) => response.text(), () => shown);
    if (latest !== shown) location.reload();
  }, 500);
})();

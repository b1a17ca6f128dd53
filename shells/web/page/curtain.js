// The page's own elements, and the curtain that covers them while loading or after a failure.

/**
 * One of the elements in index.html.
 * @param {string} selector
 */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * Shows a message in place of the games.
 * @param {string} problem
 */
export function showProblem(problem) {
  find("#problem").textContent = problem;
  find("#curtain").hidden = false;
}

// What the other scripts build with, and the switch between light and dark.
// They are joined into one script, in which this comes first.

/* exported part, element, shape */
"use strict";

/**
 * The element that must be there.
 * @param {ParentNode} parent
 * @param {string} selector
 */
function part(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * A new HTML element. Strings among its children stay text.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * A new SVG element, added to `parent`.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string | number} [text]
 */
function shape(parent, tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, String(value));
  }
  made.textContent = String(text);
  return parent.appendChild(made);
}

document.documentElement.classList.add("js");

// A browser may refuse storage to a file, and then the choice is not kept.
const THEME = "versus-theme";
try {
  document.documentElement.style.colorScheme = localStorage[THEME] ?? "";
} catch {
  // The system's setting stands.
}

part(document, "#theme").addEventListener("click", () => {
  const { style } = document.documentElement;
  const dark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
  try {
    localStorage[THEME] = style.colorScheme;
  } catch {
    // It holds until the page is closed.
  }
});

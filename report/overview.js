// Sorts and filters a folder's table, which is whole without this.
/* eslint-env browser */
"use strict";

const body = document.querySelector("tbody");
const rows = [...body.rows];
const headers = [...document.querySelectorAll("th")];
const search = document.querySelector("input");
const result = document.querySelector("select");
const collator = new Intl.Collator(document.documentElement.lang, {numeric: true});

// Korean file names may be stored decomposed.
const plain = (text) => text.normalize("NFKC").toLowerCase();

function filter() {
    const words = plain(search.value).split(/\s+/);
    for (const row of rows) {
        const text = plain([...row.cells].map((cell) => cell.textContent).join(" "));
        row.hidden = (result.value !== "" && row.className !== result.value) ||
            !words.every((word) => text.includes(word));
    }
    const shown = rows.filter((row) => !row.hidden).length;
    document.querySelector("output").value = `${shown} / ${rows.length}`;
}

// Figures start from the greatest, and words from A.
function sortBy(column) {
    const hasWeights = rows.some((row) => "weight" in row.cells[column].dataset);
    const before = headers[column].getAttribute("aria-sort");
    const descends = before === null ? hasWeights : before === "ascending";
    const compare = hasWeights ? (left, right) => left.dataset.weight - right.dataset.weight
        : (left, right) => collator.compare(left.textContent, right.textContent);
    body.append(...[...rows].sort(
        (left, right) => (descends ? -1 : 1) * compare(left.cells[column], right.cells[column])));
    headers.forEach((header) => header.removeAttribute("aria-sort"));
    headers[column].setAttribute("aria-sort", descends ? "descending" : "ascending");
}

headers.forEach((header, column) => header.addEventListener("click", () => sortBy(column)));
search.addEventListener("input", filter);
result.addEventListener("input", filter);
filter();

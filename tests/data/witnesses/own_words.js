// given: 1 <= len(text) <= 1000; text[i] in a-z
// found: 10
function solution(text) {
  let at = 0;
  for (;;) {
    const note = ["sol", "mi", "fa"].find((each) => text.startsWith(each, at));
    if (!note) return at;
    at += note.length;
  }
}

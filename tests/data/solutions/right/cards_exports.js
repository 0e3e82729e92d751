#!/usr/bin/env node
'use strict';

function play(a, b, sum) {
  for (const card of a) if (b.delete(sum - card)) return a.delete(card);
  return false;
}

module.exports = function (coins, cardList) {
  const n = cardList.length;
  const hand = new Set(cardList.splice(0, n / 3)), drawn = new Set();
  let round = 1;
  for (; cardList.length > 0; round++) {
    drawn.add(cardList.shift()).add(cardList.shift());
    if (play(hand, hand, n + 1)) continue;
    if (coins >= 1 && play(hand, drawn, n + 1)) coins -= 1;
    else if (coins >= 2 && play(drawn, drawn, n + 1)) coins -= 2;
    else break;
  }
  return round;
};

if (require.main === module) console.log(module.exports(4, [6, 3, 2, 5, 4, 1]));

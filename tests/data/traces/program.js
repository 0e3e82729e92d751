const lines = [];
require("readline").createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line))
  .on("close", () => {
    if (lines.length > 2) {
      console.log(-1); // unreached
    }
    for (const item of lines[1].split(" ")) {
      if (item === "5") throw new Error("five");
      while (item === "7") {}
    }
    console.log(0);
  });

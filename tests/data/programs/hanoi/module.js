import readline from "node:readline";

const hanoi = (n, a, b, c) => n ? [...hanoi(n - 1, a, c, b), `${a} -> ${c}`, ...hanoi(n - 1, b, a, c)] : [];

const terminal = readline.createInterface({ input: process.stdin, output: process.stdout });
terminal.question("Discs? ", (answer) => {
  console.log();
  console.log(hanoi(parseInt(answer), "A", "B", "C").join("\n"));
  terminal.close();
});

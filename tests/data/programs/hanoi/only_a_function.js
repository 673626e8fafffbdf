function hanoi(n, from, to, spare) {
  if (n === 0) return;
  hanoi(n - 1, from, spare, to);
  console.log(`Move disc ${n} from ${from} to ${to}`);
  hanoi(n - 1, spare, to, from);
}

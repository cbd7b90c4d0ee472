const FANCY = '─│┌┐└┘╭╮╰╯├┤█▓▒░═■□●○•◦·▶◀▲▼→←↑↓╱╲…¹²½×┊';
const PLAIN = "-|++++++++++#H%=I#-O.o;.><^v><^v/\\~`'hx:";

/** One cell's character in pure ASCII. */
export function asciiFor(char: string): string {
  if (char.length === 1 && char <= '~') return char;
  const index = char ? FANCY.indexOf(char) : -1;
  return PLAIN[index] ?? /^[ -~]/.exec(char.normalize('NFD'))?.[0] ?? '?';
}

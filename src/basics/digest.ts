/** Two 32-bit multiplicative hashes side by side. It tells states apart; it is no defence against forgery. */
class Hash {
  low = 0x811c9dc5;
  high = 0x9e3779b9;

  text(text: string): void {
    let { low, high } = this;
    for (let index = 0; index <= text.length; index++) {
      const code = index < text.length ? text.charCodeAt(index) : 0x10000;
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul(high ^ code, 0x85ebca6b);
      high ^= high >>> 13;
    }
    this.low = low;
    this.high = high;
  }

  value(value: unknown): void {
    if (typeof value !== 'object' || value === null) {
      this.text(typeof value === 'string' ? `"${value}` : String(value));
      return;
    }
    if (Array.isArray(value)) for (const item of value) this.value(item);
    else
      for (const key of Object.keys(value).sort()) {
        const part = (value as Record<string, unknown>)[key];
        if (part === undefined) continue;
        this.text(key);
        this.value(part);
      }
    this.text(Array.isArray(value) ? ']' : '}');
  }
}

/** The same for any two values that mean the same as JSON, whatever the order of their keys. */
export function digest(value: unknown): string {
  const hash = new Hash();
  hash.value(value);
  return [hash.high, hash.low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

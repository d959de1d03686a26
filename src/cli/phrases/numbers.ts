/** Numbers by hand, since the first use of `Intl` takes longer than solving a puzzle. */

export function grouped(value: number, separator: string): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, separator);
}

/** Decimals only while they matter. */
export function measured(value: number, separator: string, point: string): string {
  return value >= 100 ? grouped(value, separator) : value.toFixed(value >= 10 ? 1 : 2).replace(".", point);
}

/** Such as `1:05`. */
export function clock(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

import { parseValue, type Value } from '../base/value.js';

/** One integer of any size, as typed in an option or a field. `1_000`, `1,000` and `1e18` are exact. */
export function readTypedInteger(text: string): Value | 'not an integer' | 'too large' {
  const plain = text.trim().replace(/(?<=\d)(_(?=\d)|,(?=\d{3}(,|$)))/g, '');
  const [, digits, exponent = '0'] = /^([-+]?\d+)(?:e\+?(\d{1,5}))?$/i.exec(plain) ?? [];
  if (digits === undefined) return 'not an integer';
  return parseValue(digits + '0'.repeat(Number(exponent))) ?? 'too large';
}

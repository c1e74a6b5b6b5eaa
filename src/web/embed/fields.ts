// The fields of a link that say how to show it, and not what.
const FIELDS = ['embed', 'play'];

const fieldsOfLink = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

export const isAsked = (field: 'embed' | 'play'): boolean =>
  [fieldsOfLink(), new URLSearchParams(location.search)].some(
    (fields) => fields.get(field) === '1',
  );

/** The rest of the link in the address. Without any, an exported site shows its own input. */
export function linkInAddress(): string {
  const fields = fieldsOfLink();
  for (const field of FIELDS) fields.delete(field);
  return String(fields);
}

export const addressWith = (fragment: string): string =>
  `${location.origin}${location.pathname}#${fragment}`;

export function embedCodeFor(fragment: string, title: string): string {
  const frame = Object.assign(document.createElement('iframe'), {
    src: addressWith(`embed=1&${fragment}`),
    title,
    width: '640',
    height: '420',
  });
  // Set as an attribute, a style would break this page's security policy.
  return frame.outerHTML.replace(
    /><\/iframe>$/,
    ' style="max-width: 100%; border: 0" loading="lazy"$&',
  );
}

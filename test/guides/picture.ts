import { wrapAnsi } from 'fast-wrap-ansi';

const COLUMNS = 104;
const [CHAR_WIDTH, LINE_HEIGHT, MARGIN] = [7.9, 19, 16];
const COLOURS = { 31: '#ff7b72', 32: '#7ee787', 33: '#e3b341', 34: '#79c0ff', 35: '#d2a8ff', 36: '#76e3ea' };
const STYLE_CODE = new RegExp(`${String.fromCharCode(27)}\\[(\\d+)m`);

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** A terminal's coloured text, as an SVG. */
export function pictureOf(session) {
  const style = { colour: '', weight: '' };
  function span(part, index) {
    if (index % 2 === 0) {
      const attributes = style.colour + style.weight;
      return attributes && part ? `<tspan${attributes}>${escaped(part)}</tspan>` : escaped(part);
    }
    if (part === '1') style.weight = ' font-weight="bold"';
    else if (part === '2') style.weight = ' fill-opacity=".65"';
    else if (part === '22') style.weight = '';
    else style.colour = part in COLOURS ? ` fill="${COLOURS[part]}"` : '';
    return '';
  }
  const lines = wrapAnsi(session.trimEnd(), COLUMNS, { trim: false }).split('\n');
  const [width, height] = [Math.ceil(COLUMNS * CHAR_WIDTH) + 2 * MARGIN, lines.length * LINE_HEIGHT + 2 * MARGIN];
  const rows = lines.map(
    (line, at) =>
      `<text x="${MARGIN}" y="${MARGIN + 14 + at * LINE_HEIGHT}" xml:space="preserve">${line.split(STYLE_CODE).map(span).join('')}</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">
<title>A terminal that runs Driftmend</title>
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
<g font-family="ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace" font-size="13" fill="#e6edf3">
${rows.join('\n')}
</g>
</svg>
`;
}

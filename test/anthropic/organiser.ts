import { textOf } from './stand-in.ts';

/** The parts in a request to plan moves, as `{ number, title, subject }`: the subject is the `##` heading. */
export const partsIn = (request) =>
  [...textOf(request).matchAll(/^Part (\d+), \d+ bytes, under (\[.*\]):\n<part-\w+>\n#+ (.*)$/gm)].map(
    ([, number, above, title]) => ({ number: Number(number), title, subject: JSON.parse(above)[1] ?? title }),
  );

function usualMove(subject) {
  const area = /^The (\w+) module$/.exec(subject)?.[1];
  if (area) return { to: 'rule', name: area, when: `when changing the ${area} module`, paths: [`src/${area}/**`] };
  if (subject === 'History') return { to: 'guide', when: 'when you need the reason for an old decision' };
  return subject === 'Shop' ? undefined : { to: 'skill', when: `before ${subject.toLowerCase()} for the shop` };
}

/** A script for `startAnthropic`. `moveFor(subject)` gives a subject's move, or nothing; the default fits `bloatedFiles`. */
export const scriptedOrganiser =
  (moveFor = usualMove) =>
  (request) => {
    const parts = partsIn(request);
    const moves = [...new Set(parts.map(({ subject }) => subject))].flatMap((subject) => {
      const move = moveFor(subject);
      const numbers = parts.filter((part) => part.subject === subject).map(({ number }) => number);
      return move ? [{ name: subject, paths: [], staysLoaded: [], parts: numbers, ...move }] : [];
    });
    return { answer: { moves, repaired: moves.length > 0, remark: 'The rest applies to every task.' } };
  };

/** Claims a repair, and moves nothing. */
export const boastfulOrganiser = () => () => ({
  answer: { moves: [], repaired: true, remark: 'I cut the document to 30 KB.' },
});

import type { Model } from '../model/model.ts';

/** Told what long work is doing now. Nothing that a person must know goes through it, since a pipe shows none. */
export type Progress = (doing: string) => void;

/** `model`, telling `progress` of each question and answer. */
export function withQuestionsCounted(model: Model, progress: Progress): Model {
  let [asked, answered] = [0, 0];
  const tell = (): void => progress(`Asking ${model.usage().model}: ${answered} of ${asked} answered`);
  return {
    ...model,
    ask(question) {
      asked++;
      tell();
      return model.ask(question).finally(() => {
        answered++;
        tell();
      });
    },
  };
}

/** The one workflow that may have `mode: heal`. While the default branch has it, the App leaves healing to it. */
export const HEAL_WORKFLOW = '.github/workflows/driftmend-heal.yml';

export const verify = (answer) => ({ score: answer.length > 0 ? 1 : 0 });
export const grader = (answer, { gold }) => answer === gold;

export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --panel: #f6f7f9; --text: #1b1f27; --faint: #5b6472; --line: #dfe3e8; --right: #116b39; --wrong: #b3261e;
  --series-1: #0b66c3; --series-2: #c75b00; --series-3: #12805c; --series-4: #a63d8f; --series-5: #857000; --series-6: #5f4bd8;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12151a; --panel: #1b2028; --text: #e6e9ee; --faint: #9aa4b2; --line: #2e3540; --right: #63d393; --wrong: #ff8f87;
    --series-1: #62aefc; --series-2: #ffa45c; --series-3: #4fd1a5; --series-4: #ec8fd6; --series-5: #e0c94f; --series-6: #ab9dff;
  }
}
body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; }
h1 { font-size: 1.5rem; } h2 { font-size: 1.15rem; margin: 2.2rem 0 .5rem; } h1, h2 { overflow-wrap: anywhere; }
figure { margin: 2rem 0 1rem; } svg { max-width: 100%; height: auto; }
figcaption, .note { color: var(--faint); font-size: .87rem; }
.scroll, figure { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .55rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { color: var(--faint); font-size: .87rem; font-weight: 600; }
.figures :is(th, td) { white-space: nowrap; } .figures :is(th, td) + * { text-align: right; }
.figures tbody tr:last-child { background: var(--panel); font-weight: 600; }
.question { border-bottom: 1px solid var(--line); content-visibility: auto; contain-intrinsic-size: auto 2.2rem; }
.question > summary { padding: .35rem 0; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
.question[open] { padding-bottom: 1rem; } summary { cursor: pointer; }
.mark { display: inline-block; min-width: 3.4rem; font-weight: 600; } .right { color: var(--right); } .wrong { color: var(--wrong); }
.text { white-space: pre-wrap; overflow-wrap: anywhere; unicode-bidi: plaintext; }
.asked { margin: .3rem 0; padding: .6rem .8rem; border-radius: 6px; background: var(--panel); }
body:has(#wrong-only:checked) .question[data-right] { display: none; }
`;

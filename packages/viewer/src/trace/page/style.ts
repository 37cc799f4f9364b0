export const SERIES = 6;

export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f4f5f7; --card: #fff; --panel: #f4f5f7; --text: #1b1f27; --faint: #5b6472; --line: #dfe3e8;
  --good: #116b39; --bad: #b3261e; --warn: #8a5300; --critic: #6b7482;
  --series-0: #0b66c3; --series-1: #c75b00; --series-2: #12805c; --series-3: #a63d8f; --series-4: #857000; --series-5: #5f4bd8;
  --hue: var(--series-0);
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f1216; --card: #181c23; --panel: #222832; --text: #e6e9ee; --faint: #9aa4b2; --line: #2e3540;
    --good: #63d393; --bad: #ff8f87; --warn: #f0c060; --critic: #9aa4b2;
    --series-0: #62aefc; --series-1: #ffa45c; --series-2: #4fd1a5; --series-3: #ec8fd6; --series-4: #e0c94f; --series-5: #ab9dff;
  }
}
* { box-sizing: border-box; }
body { max-width: 76rem; margin: 1.5rem auto 4rem; padding: 0 1.25rem; background: var(--page); color: var(--text); font: 14px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h1, h2, h3, p, dl, dd, pre { margin: 0; } h1, h2, h3, p, dd, td, li { overflow-wrap: anywhere; }
h1 { margin-top: .3rem; font-size: 1.3rem; line-height: 1.35; } h2 { margin-bottom: .7rem; font-size: 1rem; }
h2 small { margin-left: .5rem; font-size: .85rem; font-weight: 400; color: var(--faint); }
h3 { margin: 1rem 0 .3rem; font-size: .9rem; color: var(--hue); }
a { color: var(--series-0); } summary { cursor: pointer; }
article { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; } article + article, nav + article { margin-top: 3.5rem; }
section, nav { min-width: 0; padding: 1rem 1.2rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.pair { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 1fr); gap: 1rem; }
.faint, dt, th { color: var(--faint); font-size: .85rem; font-weight: 400; } .bad { color: var(--bad); } .warn { color: var(--warn); }
.badge { margin-right: .5rem; padding: .05rem .5rem; border: 1px solid; border-radius: 1rem; font-size: .78rem; font-weight: 600; white-space: nowrap; } .good { color: var(--good); }
.text, pre { white-space: pre-wrap; overflow-wrap: anywhere; unicode-bidi: plaintext; }
pre { max-height: 26rem; overflow: auto; padding: .6rem .8rem; border-radius: 6px; background: var(--panel); font: 12.5px/1.5 ui-monospace, monospace; }
.scroll { overflow-x: auto; }

.facts { display: flex; flex-wrap: wrap; gap: .6rem 2.4rem; } .facts dd { font-size: 1.1rem; font-weight: 600; }
.facts .answer { min-width: 7rem; } .facts + details { margin-top: .4rem; } .facts .long { flex-basis: 100%; } .facts .long dd { max-height: 22rem; overflow: auto; font-size: 1rem; font-weight: 400; }

.row { display: grid; grid-template-columns: 9.5rem minmax(0, 1fr); padding: .3rem 0; border-top: 1px solid var(--line); }
.row > b { padding: 0 .5rem 0 calc(var(--indent) * .8rem); color: var(--hue); font-size: .87rem; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.row.axis { padding: 0; border: 0; } .track { position: relative; margin-right: 1rem; align-self: center; } .axis .track { height: 1.4rem; }
.axis span { position: absolute; transform: translateX(-50%); white-space: nowrap; }
.bar { position: absolute; min-width: 4px; height: 14px; padding: 0 4px; overflow: hidden; border-radius: 3px; background: var(--hue); color: var(--card); font-size: 10px; line-height: 14px; text-decoration: none; white-space: nowrap; box-shadow: 0 0 0 1px var(--card); }
.bar:is(:hover, :focus-visible) { z-index: 1; outline: 2px solid var(--text); }
[data-look="trouble"] { background: repeating-linear-gradient(135deg, var(--bad) 0 4px, color-mix(in srgb, var(--bad) 70%, var(--card)) 4px 8px); }
[data-look="dropped"] { background: color-mix(in srgb, var(--hue) 12%, var(--card)); color: var(--faint); outline: 1px dashed var(--hue); outline-offset: -1px; }
.key { display: inline-block; width: 1.2rem; height: .65rem; margin: 0 .3rem 0 .9rem; border-radius: 2px; --hue: var(--critic); }

.meter { display: grid; grid-template-columns: auto auto; justify-content: space-between; font-size: .87rem; } .meter + .meter { margin-top: .45rem; }
meter { grid-column: 1 / -1; } .meter:has(meter) { grid-template-columns: 1fr auto; } meter { width: 100%; height: .8rem; }
meter::-webkit-meter-bar { border: 0; background: var(--panel); } meter::-webkit-meter-optimum-value { background: var(--series-0); }
.spend svg { width: 100%; margin-top: .7rem; } .spend text { fill: var(--faint); font-size: 11px; }
.spend .used { fill: var(--series-0); fill-opacity: .75; } .spend .held { fill: var(--series-0); fill-opacity: .16; }
.spend line { stroke: var(--line); } .spend line.cap { stroke: var(--bad); stroke-dasharray: 4 3; }

table { width: 100%; border-collapse: collapse; } th, td { padding: .3rem .6rem; text-align: left; vertical-align: top; } td { border-top: 1px solid var(--line); }
th, td:not(.text) { white-space: nowrap; } td.text { min-width: 8rem; } .number { text-align: right; } td b { color: var(--hue); margin-right: .5rem; }
tr.winner { background: color-mix(in srgb, var(--good) 8%, transparent); } table + p, .scroll + p:not(:empty) { margin-top: .6rem; }

.graph { display: block; margin: auto; } .graph path { fill: none; stroke: var(--faint); stroke-opacity: .55; } .graph path.dropped { stroke-dasharray: 3 3; }
.graph path.chosen { stroke: var(--hue); stroke-width: 2; stroke-opacity: 1; }
.thought { height: 100%; padding: 3px 8px; overflow: hidden; border: 1px solid var(--faint); border-radius: 6px; background: var(--card); font-size: 11.5px; line-height: 15px; }
.thought header { display: flex; justify-content: space-between; gap: .5rem; color: var(--faint); font-size: 10.5px; white-space: nowrap; } .thought b { color: var(--text); }
.thought header span { overflow: hidden; text-overflow: ellipsis; }
.thought p { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; }
.key.chosen, .key.dropped { border: 1px solid var(--faint); } .key.chosen { --hue: inherit; } .key.dropped { border-style: dashed; }
.thought.chosen, .key.chosen { border-color: var(--hue); background: color-mix(in srgb, var(--hue) 12%, var(--card)); }
.thought.dropped { border-style: dashed; color: var(--faint); } .thought.dropped p { text-decoration: line-through; text-decoration-color: color-mix(in srgb, var(--faint) 50%, transparent); }

.call { border-top: 1px solid var(--line); } .call > summary { padding: .3rem 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.call > summary span { margin-left: .8rem; } .call > div { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: .3rem 1rem; padding-bottom: 1rem; scroll-margin-top: 4rem; }
.call > div > p { grid-column: 1 / -1; } .call:has(:target) > summary { background: color-mix(in srgb, var(--hue) 14%, transparent); }
@media (max-width: 52rem) { .pair, .call > div { grid-template-columns: minmax(0, 1fr); } .row { grid-template-columns: 6rem minmax(0, 1fr); } .axis span:nth-child(even) { display: none; } }
`;

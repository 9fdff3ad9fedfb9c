// The words of index.html.
export const page = {
  about: 'This game is LeetCode 1510, a favourite interview question on dynamic programming.',
  begin: 'Learn to solve it, step by step',
};

export const share = {
  open: 'Share',
  title: 'Share this figure',
  close: 'Close',
  link: 'Link',
  copyLink: 'Copy link',
  embed: 'Put it in your own page',
  script: 'Script and tag',
  copyScript: 'Copy tags',
  iframe: 'Iframe',
  copyIframe: 'Copy iframe',
  picture: 'Picture',
  svg: 'Download SVG',
  png: 'Download PNG',
  copied: 'Copied',
  selected: 'Selected: press Ctrl+C or ⌘C',
  filesToCopy:
    'This page is not on a public host, so the snippets use relative paths. Copy {script} from dist/site to the folder of your page; for the iframe, also embed.html, embed.js, embed.css and fit-frames.js.',
  addOnToCopy: 'Copy {addOn} too, and keep it in its folder.',
  frameTitle: 'Stone Game figure',
  practiceTitle: 'Stone Game exercise',
  siteToCopy: 'For the iframe to work, put your page in a copy of the folder dist/site.',
  fallback: 'An interactive figure of the stone game. It needs JavaScript.',
};

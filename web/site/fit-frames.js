// For a page that has embed.html in an iframe: gives each such frame the height that its figure asks for.
addEventListener('message', ({ source, data }) => {
  const frames = [...document.querySelectorAll('iframe')];
  const frame = frames.find(({ contentWindow }) => contentWindow === source);
  if (frame && data?.type === 'stone-game-height') frame.height = data.height;
});

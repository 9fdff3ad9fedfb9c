// The words that all of the site's pages share.
export const site = {
  language: 'Language',
  explore: 'Explore',
  learn: 'Learn',
  practice: 'Practice',
  teach: 'Teach',
};

/**
 * Says whether `text` was copied. A page that is not served over HTTPS has no clipboard.
 * @param {string} text
 */
export const copyText = async (text) =>
  (await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  )) ?? false;

/** Where a service of `global-setup.mjs` can be reached. The first test file that asks for it starts it. */
export async function sharedService(name: 'postgres' | 'browser') {
  const response = await fetch(`${process.env.MASTRO_TEST_SERVICES}/${name}`);
  const text = await response.text();
  if (!response.ok) throw new Error(`The shared ${name} did not start: ${text}`);
  return text;
}

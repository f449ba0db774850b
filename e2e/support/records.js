// The Records screen, as a player reaches it.

export async function openRecords(player) {
  await player.page.goto(new URL(`/?visit=${Math.random()}`, player.page.url()).href);
  await player.press("Records");
  return player.history();
}

export async function importFiles(player, files) {
  await player.drop(files);
  const [finished, mine] = [player.page.getByRole("heading", { name: "Import finished" }), player.button(/^Mine$/)];
  await finished.or(mine).waitFor();
  if (await mine.isVisible()) await mine.click();
  await finished.waitFor();
  const report = await player.page.getByRole("dialog").innerText();
  await player.press("Close");
  return report;
}

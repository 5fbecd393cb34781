import { expect } from '@playwright/test';
import { expectAccessible, heading, test } from '../browser';
import { setting } from '../stack';
import { consoleUrl, field, openAs, press } from './console';

test('a link signs in, and its token reaches no request’s address and leaves the address bar', async ({
  page,
  request,
}) => {
  const urls: string[] = [];
  page.on('request', (sent) => urls.push(sent.url()));
  await openAs('ADMIN', page, '/');
  await expect(heading(page, 'Sales')).toBeVisible();
  await expect(page).toHaveURL(consoleUrl('/'));
  expect(
    urls.filter((url) => url.includes(setting('FLASHSALE_ADMIN_TOKEN')) || !url.startsWith(consoleUrl('/'))),
  ).toEqual([]);

  const script = await request.get(urls.find((url) => url.endsWith('.js')) ?? '', {
    headers: { 'Accept-Encoding': 'gzip' },
  });
  expect(script.headers()).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': expect.stringContaining('immutable'),
  });

  const links = await page.getByRole('navigation').getByRole('link').all();
  expect(links.length).toBeGreaterThan(0);
  for (const link of links) {
    const document = await request.get(consoleUrl((await link.getAttribute('href')) ?? ''));
    expect(document.headers()['content-security-policy']).toContain("default-src 'self'");
  }
});

test('a wrong token is refused, a right one works by keyboard and in Chinese, and signing out forgets it', async ({
  page,
}) => {
  await page.goto(consoleUrl('/changes'));
  await field(page, 'Token').fill('guess');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('This token was not accepted');
  await expectAccessible(page);

  await field(page, 'Token').fill(`FLASHSALE_ADMIN_TOKEN=${setting('FLASHSALE_ADMIN_TOKEN')} `);
  await page.keyboard.press('Enter');
  await press(page, '中文');
  await page.reload();
  await expect(heading(page, '变更记录')).toBeVisible();

  await press(page, '退出登录');
  await page.reload();
  await expect(heading(page, '登录控制台')).toBeVisible();
});

import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

const SERVICES: Record<string, string> = {
  shop: process.env.FLASHSALE_SHOP_URL ?? 'http://127.0.0.1:8080',
  console: process.env.FLASHSALE_ADMIN_URL ?? 'http://127.0.0.1:8081',
};

// Each app is a bundle of its own, served by its own service. The mode names the app.
export default defineConfig(({ mode: app }) => ({
  root: `src/${app}`,
  plugins: [vue({ features: { optionsAPI: false } }), compression({ include: /^assets\/.*\.(js|css|svg)$/ })],
  define: { __VUE_I18N_LEGACY_API__: false, __VUE_I18N_FULL_INSTALL__: false },
  // The content security policy forbids fonts inlined as data: URLs.
  build: { outDir: `../../dist/${app}`, emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { '^/(api/(?!.*\\.ts$)|images/|openapi.json)': SERVICES[app] ?? '' } },
}));

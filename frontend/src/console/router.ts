import { createRouter, createWebHistory, type RouteComponent } from 'vue-router';
import AuditPage from './audit/AuditPage.vue';
import ChangesPage from './changes/ChangesPage.vue';
import DeadLettersPage from './deadletters/DeadLettersPage.vue';
import EditorPage from './editor/EditorPage.vue';
import HealthPage from './health/HealthPage.vue';
import LivePage from './live/LivePage.vue';
import OrderPage from './orders/OrderPage.vue';
import OrdersPage from './orders/OrdersPage.vue';
import RefundsDuePage from './orders/RefundsDuePage.vue';
import PartitionsPage from './partitions/PartitionsPage.vue';
import ReportPage from './report/ReportPage.vue';
import SalePage from './sales/SalePage.vue';
import SalesPage from './sales/SalesPage.vue';
import { keepToken } from './session/token';
import WebhooksPage from './webhooks/WebhooksPage.vue';

/** `section` is the entry of the menu that the page belongs to. */
function page(path: string, name: string, component: RouteComponent, section = name) {
  return { path, name, component, props: true, meta: { section } };
}

// No page is loaded lazily: the health page must open while the back office is away.
// ConsolePages.java lists the same paths.
export const router = createRouter({
  history: createWebHistory(),
  routes: [
    page('/', 'sales', SalesPage),
    page('/new-sale', 'newSale', EditorPage, 'sales'),
    page('/sales/:id', 'sale', SalePage, 'sales'),
    page('/sales/:id/:purpose(edit|copy)', 'editor', EditorPage, 'sales'),
    page('/orders', 'orders', OrdersPage),
    page('/orders/:id', 'order', OrderPage, 'orders'),
    page('/refunds-due', 'refundsDue', RefundsDuePage),
    page('/webhooks', 'webhooks', WebhooksPage),
    page('/changes', 'changes', ChangesPage),
    page('/live', 'live', LivePage),
    page('/partitions', 'partitions', PartitionsPage),
    page('/audit', 'audit', AuditPage),
    page('/dead-letters', 'deadLetters', DeadLettersPage),
    page('/health', 'health', HealthPage),
    page('/report', 'report', ReportPage),
    { path: '/:unknown(.*)', redirect: '/' },
  ],
  scrollBehavior: (to, from, saved) => saved ?? (to.path !== from.path && { top: 0 }),
});

// `flashsale console` hands the token over in the fragment. The router's own copy of it is decoded already.
router.beforeEach(({ path, query, hash, fullPath }) => {
  if (!hash.startsWith('#token=')) return true;
  keepToken(new URLSearchParams(fullPath.split('#')[1]).get('token') ?? '');
  return { path, query, replace: true };
});

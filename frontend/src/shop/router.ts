import { createRouter, createWebHistory } from 'vue-router';
import SalePage from './catalog/SalePage.vue';
import SalesPage from './catalog/SalesPage.vue';
import { acceptToken } from './identity/shopper';
import SignedInPage from './identity/SignedInPage.vue';
import OrderPage from './order/OrderPage.vue';
import OrdersPage from './order/OrdersPage.vue';

// No page is loaded lazily: a winner must not need one more download at the busiest moment.
export const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: '/', name: 'sales', component: SalesPage },
    { path: '/sales/:id', name: 'sale', component: SalePage, props: true },
    { path: '/orders', name: 'orders', component: OrdersPage },
    { path: '/orders/:id', name: 'order', component: OrderPage, props: true },
    { path: '/signed-in', name: 'signed-in', component: SignedInPage },
    { path: '/:unknown(.*)', redirect: '/' },
  ],
  scrollBehavior: (_to, _from, saved) => saved ?? { top: 0 },
});

// The merchant's site hands its shopper over in the fragment, which reaches no server's log.
router.beforeEach(({ path, query, hash }) => {
  const token = new URLSearchParams(hash.slice(1)).get('token');
  if (token === null) return true;
  acceptToken(token);
  return { path, query, replace: true };
});

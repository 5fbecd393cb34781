-- Lowers the stock of items ahead of MySQL, all or none. The sale is marked as unsettled until it is defined again,
-- so the units come back even if the caller dies.
--
-- KEYS  gate, sales, sale, stock, taken, lent
-- ARGV  sale id; then sku and new stock for each item
-- Returns the first sku of which more are taken or lent than its new stock, or nil.

require_open()
if not has_loaded(KEYS[3]) then
  return nil
end
for at = 2, #ARGV, 2 do
  if units(KEYS[5], ARGV[at]) + units(KEYS[6], ARGV[at]) > tonumber(ARGV[at + 1]) then
    return ARGV[at]
  end
end
redis.call('HSET', KEYS[2], ARGV[1], 0)
hset_all(KEYS[4], ARGV, 2)
return nil

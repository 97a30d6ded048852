import type { ExecArgs } from "@medusajs/framework/types"
import { databaseOf } from "../database"

// Each movement of stock carries its cost, and what the units on hand are worth after it. That follows
// from the movements before it alone, so no later purchase can change it.
const SQL = `
  alter table stock_movement
    add if not exists purchase_line_id text,
    -- Of the phones that an order's movement is known to be.
    add if not exists imeis text[],
    -- For the reason 'cost', which moves no unit.
    add if not exists unit_cost numeric,
    -- The return or the cancellation that it takes back.
    add if not exists undoes bigint,
    -- How many of its units have a cost, and their cost. Both have the sign of the change.
    add if not exists costed numeric not null default 0,
    add if not exists worth numeric not null default 0,
    -- After it: the units on hand, those of them that have a cost, and their cost.
    add if not exists level numeric,
    add if not exists pool_units numeric not null default 0,
    add if not exists pool_worth numeric not null default 0;
  create index if not exists stock_movement_order on stock_movement (order_id);
  create index if not exists stock_movement_purchase on stock_movement (purchase_line_id) where purchase_line_id is not null;
  create index if not exists stock_movement_costed on stock_movement (id) where pool_units > 0;

  update stock_movement set level = running
  from (select id, sum(change) over (partition by inventory_item_id order by id) as running from stock_movement) as summed
  where summed.id = stock_movement.id and level is null;

  -- The phones among a movement's that were bought with their IMEIs. One with two SIMs has two.
  create or replace function own_costs(m stock_movement, out units numeric, out costed numeric, out worth numeric)
  language sql as $$
    select coalesce(sum(n), 0), coalesce(sum(n) filter (where unit_cost is not null), 0), coalesce(sum(n * unit_cost::numeric), 0)
    from (
      select unit_cost, ceil(count(*) / ceil(cardinality(imeis)::numeric / greatest(quantity - returned, 1))) as n
      from unnest(m.imeis) imei, lateral (
        select line.* from purchase_line line join stock_movement bought on bought.purchase_line_id = line.id
        where line.imeis @> array[imei] and line.inventory_item_id = m.inventory_item_id and bought.id < m.id
        order by bought.id desc limit 1
      ) as line
      group by line.id, unit_cost, imeis, quantity, returned
    ) as lines
  $$;

  create or replace function valued(m stock_movement) returns stock_movement language plpgsql as $$
  declare
    last stock_movement;
    own record;
    source record;
    rest numeric;
  begin
    select * into last from stock_movement where inventory_item_id = m.inventory_item_id and id < m.id order by id desc limit 1;
    last.pool_units := coalesce(last.pool_units, 0);
    last.pool_worth := coalesce(last.pool_worth, 0);
    m.level := coalesce(last.level, 0) + m.change;
    m.costed := 0;
    m.worth := 0;

    if m.reason = 'cost' then
      m.costed := m.level - last.pool_units;
      m.worth := case when m.costed > 0 then m.costed * m.unit_cost else m.level * m.unit_cost - last.pool_worth end;

    elsif m.purchase_line_id is not null then
      select case when unit_cost is null then 0 else m.change end, m.change * coalesce(unit_cost, 0)
      into m.costed, m.worth from purchase_line where id = m.purchase_line_id;

    elsif m.undoes is not null then
      select -costed, -worth into m.costed, m.worth from stock_movement where id = m.undoes;

    elsif m.order_id is not null then
      -- Units leave with the shop's average, and come back with their order's.
      if m.change < 0 then
        select last.level as units, last.pool_units as costed, last.pool_worth as worth into source;
      else
        select coalesce(-sum(change), 0) as units, coalesce(-sum(costed), 0) as costed, coalesce(-sum(worth), 0) as worth
        into source from stock_movement where order_id = m.order_id and inventory_item_id = m.inventory_item_id and id < m.id;
      end if;

      select * into own from own_costs(m);
      if own.units > abs(m.change) then
        own.worth := round(own.worth * abs(m.change) / own.units);
        own.costed := least(own.costed, abs(m.change));
      end if;
      rest := greatest(least(abs(m.change) - own.units, source.costed - own.costed), 0);
      if m.change >= source.units and m.change > 0 then
        m.costed := source.costed;
        m.worth := source.worth;
      else
        m.costed := sign(m.change) * (own.costed + rest);
        m.worth := sign(m.change) * (own.worth + case
          when rest = 0 then 0
          when source.worth > own.worth then round((source.worth - own.worth) * rest / (source.costed - own.costed))
          else round(source.worth * rest / source.costed)
        end);
      end if;

    elsif m.change < 0 then
      -- A lower count takes the units that have no cost first.
      m.costed := -greatest(last.pool_units - greatest(m.level, 0), 0);
      m.worth := coalesce(round(last.pool_worth * m.costed / nullif(last.pool_units, 0)), 0);

    elsif last.costed < 0 and last.order_id is null and last.purchase_line_id is null then
      -- A count that is put right, or a product that comes back from the bin.
      m.costed := least(m.change, -last.costed);
      m.worth := round(last.worth * m.costed / last.costed);
    end if;

    m.pool_units := greatest(least(last.pool_units + m.costed, m.level), 0);
    m.pool_worth := case
      when m.pool_units = 0 then 0
      -- A dear phone has left, of which earlier sales by the average had taken a part.
      when m.worth < 0 and m.costed < 0 and last.pool_worth + m.worth <= 0 then round(last.pool_worth * m.pool_units / last.pool_units)
      else round((last.pool_worth + m.worth) * m.pool_units / (last.pool_units + m.costed))
    end;
    return m;
  end $$;

  create or replace function value_movement() returns trigger language plpgsql as $$
  declare
    cause jsonb := nullif(current_setting('gadgethub.stock_cause', true), '');
  begin
    if new.reason <> 'cost' then
      new.purchase_line_id := cause ->> 'purchase_line_id';
      new.imeis := array(select jsonb_array_elements_text(cause -> 'imeis'));
    end if;
    if new.change < 0 and new.reason in ('undo', 'lost') then
      select max(id) into new.undoes from stock_movement earlier
      where order_id = new.order_id and inventory_item_id = new.inventory_item_id and change = -new.change
        and reason in ('return', 'cancellation')
        and not exists (select from stock_movement where order_id = new.order_id and undoes = earlier.id);
    end if;
    return valued(new);
  end $$;

  create or replace trigger value_movement before insert on stock_movement
  for each row execute function value_movement();

  -- After a correction of what this movement was: works it out again, and all that followed it.
  create or replace function revalue_from(first bigint) returns void language plpgsql as $$
  declare
    m stock_movement;
    anew stock_movement;
    orders text[] := '{}';
  begin
    for m in select * from stock_movement
      where id >= first and inventory_item_id = (select inventory_item_id from stock_movement where id = first) order by id
    loop
      anew := valued(m);
      continue when anew is not distinct from m;
      update stock_movement set (costed, worth, pool_units, pool_worth) = (anew.costed, anew.worth, anew.pool_units, anew.pool_worth) where id = m.id;
      if (anew.costed, anew.worth) <> (m.costed, m.worth) then orders := orders || m.order_id; end if;
    end loop;
    perform book_order(id) from order_index where id = any(orders);
  end $$`

export default async function valueMovements({ container }: ExecArgs): Promise<void> {
  await databaseOf(container).raw(SQL)
}

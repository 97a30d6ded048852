// The statements that make the shop's objects again, from PostgreSQL's own catalogue. Each query
// takes the objects' ids as $1, and gives a row of `sql` for each statement. `pg_dump` would do this,
// but no machine with only Node has it. A test holds the result to what `pg_dump` reads.

const sequenceOptions = `format('start %s increment %s minvalue %s maxvalue %s cache %s %s cycle',
  seqstart, seqincrement, seqmin, seqmax, seqcache, case when not seqcycle then 'no' end)`

const COLUMN = `concat_ws(' ', quote_ident(attname), format_type(atttypid, atttypmod),
  (select 'collate ' || attcollation::regcollation from pg_type
    where oid = atttypid and typcollation <> attcollation),
  case when attnotnull then 'not null' end,
  (select format('generated always as (%s) %s', pg_get_expr(adbin, adrelid),
      case attgenerated when 's' then 'stored' end)
    from pg_attrdef where (adrelid, adnum) = (attrelid, attnum) and attgenerated <> ''),
  (select format('generated %s as identity (sequence name %s %s)',
      case attidentity when 'a' then 'always' else 'by default' end, seqrelid::regclass, ${sequenceOptions})
    from pg_sequence where attidentity <> ''
      and seqrelid = pg_get_serial_sequence(attrelid::regclass::text, attname)::regclass))`

const constraints = (kinds: string): string => `
  select format('alter table %s add constraint %I %s', conrelid::regclass, conname,
    pg_get_constraintdef(oid)) as sql
  from pg_constraint where conrelid = any($1) and contype in (${kinds}) order by oid`

export const BEFORE_ROWS = {
  EXTENSION: `
    select format('create extension if not exists %I with schema public', extname) as sql
    from pg_extension where oid = any($1) order by oid`,

  "TEXT SEARCH CONFIGURATION": `
    select format('create text search configuration %s (parser = %s.%I)',
      config.oid::regconfig, prsnamespace::regnamespace, prsname) || array_to_string(array(
        select format(E';\\nalter text search configuration %s add mapping for %I with %s',
          config.oid::regconfig, alias, string_agg(mapdict::regdictionary::text, ', ' order by mapseqno))
        from pg_ts_config_map join ts_token_type(cfgparser) on tokid = maptokentype
        where mapcfg = config.oid group by alias
      ), '') as sql
    from pg_ts_config config join pg_ts_parser parser on parser.oid = cfgparser
    where config.oid = any($1)`,

  TYPE: `
    select format('create type %s as enum (%s)', enumtypid::regtype,
      string_agg(quote_literal(enumlabel), ', ' order by enumsortorder)) as sql
    from pg_enum where enumtypid = any($1) group by enumtypid`,

  SEQUENCE: `
    select format('create sequence %s as %s %s', seqrelid::regclass, seqtypid::regtype,
      ${sequenceOptions}) as sql
    from pg_sequence where seqrelid = any($1)`,

  TABLE: `
    select format(E'create %s table %s (\\n%s\\n) %s', case relpersistence when 'u' then 'unlogged' end,
      oid::regclass, (
        select string_agg(${COLUMN}, E',\\n' order by attnum)
        from pg_attribute where attrelid = pg_class.oid and attnum > 0 and not attisdropped
      ), 'with (' || array_to_string(reloptions, ', ') || ')') as sql
    from pg_class where oid = any($1) and relkind = 'r' order by oid`,

  FUNCTION: `select pg_get_functiondef(oid) as sql from pg_proc where oid = any($1) order by oid`,

  DEFAULT: `
    select format('alter table %s alter %I set default %s', adrelid::regclass, attname,
      pg_get_expr(adbin, adrelid)) as sql
    from pg_attrdef join pg_attribute on (attrelid, attnum) = (adrelid, adnum)
    where adrelid = any($1) and attgenerated = ''`,

  "SEQUENCE OWNED BY": `
    select format('alter sequence %s owned by %s.%I', objid::regclass, attrelid::regclass, attname) as sql
    from pg_depend join pg_sequence on seqrelid = objid
    join pg_attribute on (attrelid, attnum) = (refobjid, refobjsubid)
    where classid = 'pg_class'::regclass and objid = any($1) and deptype = 'a'`,
}

export const AFTER_ROWS = {
  CONSTRAINT: constraints("'p', 'u', 'c', 'x'"),

  VIEW: `
    select format('create %s view %s %s as %s', case relkind when 'm' then 'materialized' end,
      oid::regclass, 'with (' || array_to_string(reloptions, ', ') || ')',
      rtrim(pg_get_viewdef(oid), ';')) as sql
    from pg_class where oid = any($1) and relkind in ('v', 'm') order by oid`,

  INDEX: `
    select pg_get_indexdef(indexrelid) as sql from pg_index
    where indrelid = any($1) and indisvalid and not exists (
      select from pg_constraint where conindid = indexrelid and contype in ('p', 'u', 'x')
    ) order by indexrelid`,

  "FK CONSTRAINT": constraints("'f'"),

  TRIGGER: `
    select pg_get_triggerdef(oid) || case when tgenabled = 'D'
      then format(E';\\nalter table %s disable trigger %I', tgrelid::regclass, tgname) else '' end as sql
    from pg_trigger where tgrelid = any($1) and not tgisinternal order by oid`,

  "ROW SECURITY": `
    select format('alter table %s enable row level security', oid::regclass) as sql
    from pg_class where oid = any($1) and relrowsecurity`,
}

/** The ids of the objects that the queries above make whole. Any other stops a backup. */
export const DEFINED = `
  select oid from pg_class where relkind in ('r', 'S', 'v', 'm')
    and not exists (select from pg_inherits where inhrelid = pg_class.oid)
  union all select oid from pg_proc where prokind in ('f', 'p')
  union all select enumtypid from pg_enum
  union all select oid from pg_ts_config
  union all select oid from pg_extension`

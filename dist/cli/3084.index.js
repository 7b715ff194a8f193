export const id=3084;export const ids=[3084];export const modules={431:(e,t,a)=>{a.d(t,{He:()=>i,Qg:()=>o,V5:()=>r,xs:()=>l});var n=a(8230),s=a(6925);let r="-",i=[["Check",e=>e.name],["Ran",e=>(0,s.zD)(e.executions)],["Passed",e=>(0,s.KN)(e.pass_rate)],["Median",e=>(0,n.N9)(e.median_ms)],["Slow",e=>(0,n.N9)(e.slow_ms)],["Timeouts",e=>(0,s.zD)(e.timeouts)],["Cached",e=>(0,s.zD)(e.cache_hits)],["Fixed",e=>(0,s.zD)(e.fixes)],["Flaky",e=>(0,s.KN)(e.flakiness)]],o=[["Runs",e=>(0,s.zD)(e.runs)],["Passed",e=>(0,s.KN)(e.pass_rate)],["Median",e=>(0,n.N9)(e.median_ms)],["Slow",e=>(0,n.N9)(e.slow_ms)]];function l(e){return[...new Set(e.flatMap(({checks:e})=>e.map(({name:e})=>e)))].sort().map(e=>[e,({checks:t})=>{let a;return a=t.find(t=>t.name===e),a?.executions?`${(0,s.KN)(a.pass_rate)} in ${(0,n.N9)(a.median_ms)}`:r}])}},3084:(e,t,a)=>{a.d(t,{dashboardHtml:()=>P});var n=a(6925),s=a(7598),r=a(3024),i=a(1584);let o=class Markup{source;constructor(e){this.source=e}};let l=new WeakMap;function d(e,...t){let a=l.get(e)??e.map(e=>e.replace(/\n\s*/g," "));return l.set(e,a),new o(a.map((e,a)=>e+function e(t){return t instanceof o?t.source:"string"==typeof t?t.split(/\r?\n/).map(e=>(0,i.g$)(e).replace(/[&<>"]/g,e=>`&#${e.charCodeAt(0)};`)).join("&#10;"):"number"==typeof t?String(t):t?t.map(e).join(""):""}(t[a])).join(""))}function c(e){return e.replaceAll("\r\n","\n")}function p(e){return`'sha256-${(0,s.createHash)("sha256").update(e).digest("base64")}'`}var u=a(8230),$=a(431);function h(e,t){var a;let s,r,i,o=(s=Math.max((a=Math.max(...e.map(({value:e,backdrop:t=0})=>Math.max(e,t))))/4,1),Array.from({length:Math.max(Math.ceil(a/(i=(r=10**Math.floor(Math.log10(s)))*([1,2,5].find(e=>e*r>=s)??10))),1)+1},(e,t)=>t*i)),l=e=>`${(100*e/(o.at(-1)??1)).toFixed(1)}%`,c=o.map(e=>d`<line x1="${l(e)}" x2="${l(e)}" y2="100%"/>`),p=(e,t)=>t>0&&d`<rect class="${e}" y="25%" height="50%" rx="2" width="${l(Math.max(t,(o.at(-1)??1)/150))}"/>`,u=e.map(({label:e,value:t,backdrop:a=0,text:s=(0,n.zD)(t),tone:r})=>d`<tr>
      <th scope="row">${e}</th>
      <td aria-hidden="true"><svg class="${r}">${c}${p("backdrop",a)}${p("value",t)}</svg></td>
      <td>${s}</td>
    </tr>`),$=o.map(e=>{var t;return d`<text x="${l(e)}" y="14">${(t=e)>=1e3?`${t/1e3}k`:String(t)}</text>`});return d`<table class="bars">
    <thead><tr><th scope="col">${t.rows}</th><td aria-hidden="true"></td>
      <th scope="col"><span class="unseen">${t.values}</span></th></tr></thead>
    <tbody>${u}</tbody>
    <tfoot aria-hidden="true"><tr><td></td><td><svg>${$}</svg>${t.values}</td><td></td></tr></tfoot>
  </table>`}let m={draft:{label:"Draft",tone:"quiet"},pending_review:{label:"Pending review",tone:"active"},revision:{label:"In revision",tone:"caution"},disputed:{label:"Disputed",tone:"caution"},escalated:{label:"Escalated",tone:"caution"},approved:{label:"Approved",tone:"good"},implemented:{label:"Implemented",tone:"good"},rejected:{label:"Rejected",tone:"bad"},deferred:{label:"Deferred",tone:"quiet"}},f={critical:"bad",high:"bad",medium:"caution",low:"quiet"};function v(e){return e.slice(0,16).replace("T"," ")}function g(e,t){return d`<span class="badge ${t}">${e}</span>`}function b(e){return d`<p class="note">${e}</p>`}function w(e){return d`<div class="paste"><pre>${e}</pre></div>`}function y(e,t,a){let n=e.slice(t);return d`${e.slice(0,t)}${n.length>0&&d`<details class="rest"><summary>${a}</summary>${n}</details>`}`}let _=[["Under 15 min",.25],["15 min to 1 h",1],["1 to 4 h",4],["4 to 24 h",24],["1 to 3 days",72],["3 to 7 days",168],["7 days or more",1/0]];function D(e,t){return d`<figure class="card"><figcaption>${e}</figcaption>${t}</figure>`}let k={APPROVE:"good",REVISE:"caution",REJECT:"bad",approved:"good",rejected:"bad",deferred:"quiet"},x={review:"Review",decision:"Decision",verification:"Verification of the diff",completion:"Completed"};function z(e){let{status:t,planner:a,created_at:n,votes:s,command:r}=e,{label:i,tone:o}=m[t],l=s.flatMap(({agent:e,cause:t})=>t?d`<p><b>${e}</b>: ${t}</p>`:[]);return d`<details class="proposal" data-status="${t}" data-planner="${a}">
    <summary>
      <span class="title"><b>${e.title}</b> <small>${e.proposal_id}</small></span>
      <span class="votes">${s.map(S)}</span>
      ${g(i,o)}
    </summary>
    <div class="timeline">
      <p>${e.reason}</p>${l}
      <ol>
        <li>${N(n)} <div>Proposed by <b>${a}</b> in <code>${e.file}</code></div></li>
        ${e.history.map(C)}
      </ol>
      ${r&&[b("Next step"),w(r)]}
    </div>
  </details>`}function S({agent:e,vote:t,counts_as:a,role:n}){let s=(a??t??"no vote").toLowerCase(),r="arbiter"===n?`${e} (arbiter)`:e;return a?d`<span>${r} <b class="${k[a]}">${s}</b></span> `:d`<span>${r} <s>${s}</s> not counted</span> `}function N(e){return e?d`<time>${v(e)}</time>`:d`<small>No date</small>`}function C(e){let{kind:t,at:a,by:s,says:r,stale:i,doubt:o}=e,l=function({findings:e,counts:t}){return Object.keys(f).flatMap(a=>{let s=e=>d`<li><b class="${f[a]}">${(0,n.Iu)(a)}</b> <span>${e}</span></li> `,r=e.filter(e=>e.severity===a),i=(t?.[a]??0)-r.length;return[...r.map(({message:e,file:t,line:a})=>s([e,t&&d` <code>${(0,n.CP)(t,a)}</code>`])),...i>0?[s(`${(0,n.U9)(i,"finding")} with no wording`)]:[]]})}(e);return d`<li>${N(a)} <div>${[x[t],s&&d` by <b>${s}</b>`,r&&d`: <b class="${k[r]}">${r.toLowerCase()}</b>`,i&&d` ${g("Stale","quiet")}`,o&&d` ${b(o)}`,l.length>0&&d` <ul>${l}</ul>`]}</div></li>`}var A=a(2122);function F(e,t,a){return d`<div class="card scrolls" role="group" aria-label="${e}" tabindex="0"><table>
    <thead><tr>${a.map(([e])=>d`<th scope="col">${e}</th>`)}</tr></thead>
    <tbody>${t.map(e=>d`<tr>${a.map(([,t],a)=>0===a?d`<th scope="row">${t(e)}</th>`:d`<td>${t(e)}</td>`)}</tr>`)}</tbody>
  </table></div>`}function P(e){let t,s,{project:i,madeAt:l,statistics:g}=e,{policy:w,style:k,script:x}=(t=c((0,r.readFileSync)(a.ab+"page.css","utf8")+(0,r.readFileSync)(a.ab+"figures.css","utf8")+(0,r.readFileSync)(a.ab+"lists.css","utf8")),s=c((0,r.readFileSync)(a.ab+"controls.js","utf8")),{policy:`default-src 'none'; style-src ${p(t)}; script-src ${p(s)}; img-src data:; base-uri 'none'; form-action 'none'`,style:new o(`<style>${t}</style>`),script:new o(`<script type="module">${s}<\/script>`)}),S=(function({statistics:e,proposals:t}){let a,s,{agents:r,routine:i,comparison:o,warnings:l}=e,c=[["Recommendations",function({recommendations:e,too_little_data:t}){return e.length+t.length===0?b("The figures suggest no change."):d`${e.length>0&&M(e.map(R))}${t.map(b)}`}(e)],["Proposals",function(e){var t;let a,s,r;if(0===e.length)return b(d`No proposal yet. <code>corrum propose</code> writes one.`);let i=`Show ${(0,n.U9)(e.length-15,"older proposal")}`;return d`${t=e,a=(e,t)=>d`<option value="${e}">${t}</option>`,s=Object.entries(m).flatMap(([e,{label:s}])=>{let{length:r}=t.filter(t=>t.status===e);return r>0?a(e,`${s} (${(0,n.zD)(r)})`):[]}),r=[...new Set(t.map(({planner:e})=>e))].sort(),d`<div id="filters" role="search" hidden>
    <label>Search <input id="words" type="search" placeholder="Title, id, agent or finding"></label>
    <label>Status <select id="status">${a("","Any")}${s}</select></label>
    <label>Planner <select id="planner">
      ${a("","Any")}${r.map(e=>a(e,e))}</select></label>
  </div>`}
    <div id="list" class="card" data-step="${15}">${y(e.map(z),15,i)}</div>
    <p class="paging"><span id="shown" role="status"></span>
      <button id="more" type="button" hidden>Show more</button></p>`}(t)],["Agents",function(e){if(0===e.length)return b("No agent has planned or reviewed yet.");let t=e=>null===e?$.V5:(0,n.zD)(e);return d`${F("Figures of each agent",e,[["Agent",({agent:e})=>e],["Planned",({proposals:e})=>(0,n.zD)(e)],["Approve",({votes:e})=>(0,n.zD)(e.APPROVE)],["Revise",({votes:e})=>(0,n.zD)(e.REVISE)],["Reject",({votes:e})=>(0,n.zD)(e.REJECT)],["Agrees",({agreement:e})=>(0,n.KN)(e)],["Findings",({findings:e})=>(0,n.zD)((0,A.cz)(Object.values(e)))],["Arbitrated",({arbitrations:e})=>(0,n.zD)(e)],["Verified",({verifications:e})=>(0,n.zD)(e)],["Tokens in",({input_tokens:e})=>t(e)],["Tokens out",({output_tokens:e})=>t(e)],["Cost",({cost_usd:e})=>null===e?$.V5:`$${e.toFixed(2)}`]])}${b("Agrees: how often its vote was on the same side as another\u2019s on the same version.")}`}(r)],["Checks",function({runs:e,merged:t,median_ms:a,checks:s}){return 0===s.length?b(d`No check has run yet. <code>corrum check</code> records each run.`):d`${F("Figures of each check",s,$.He)}${b(`${(0,n.U9)(e,"run")}, ${(0,n.zD)(t)} merged, median ${(0,u.N9)(a)}. Flaky: the share of repeated inputs on which it both passed and failed.`)}`}(i)]];return o&&c.push(["Comparison",(a=(0,$.xs)(o).map(([e,t])=>[`Check ${e}`,t]),s=[...$.Qg,...a],d`<div class="narrow">${F("Figures of both",s,[["Figure",([e])=>e],...o.map(e=>[e.name,([,t])=>t(e)])])}</div>${b("The two ran on different changes, so a difference is a hint and no proof.")}`)]),l.length>0&&c.push(["Warnings",M(l.map(({file:e,line:t,message:a})=>d`<p class="warning">
        ${e&&d`<code>${(0,n.CP)(e,t)}</code>`} ${a}</p>`))]),c})(e).map(([e,t])=>({id:e.toLowerCase(),title:e,body:t})),{since:N}=g;return d`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${w}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${i} · Corrum report</title>
      <link rel="icon" href="data:,">
      ${k}
    </head>
    <body>
      <header>
        <div>
          <h1>${i} <span>Corrum report</span></h1>
          <p class="note">${N?`From ${v(N).replace(" 00:00","")}`:"All records"}
            up to <time>${v(l)}</time>. Times are in UTC.</p>
        </div>
        <nav aria-label="Sections">
          ${S.map(({id:e,title:t})=>d`<a href="#${e}">${t}</a>`)}
        </nav>
      </header>
      <main>
        ${function({statistics:e,proposals:t,hoursToApproval:a}){var s;return d`${function(e){let{proposals:t,reviews:a,routine:s,overrides:r,average_hours_to_approval:i}=e,o=r.skip_labels+r.preset_labels,l=[["Proposals",(0,n.zD)(t.total),`${(0,n.zD)(t.pending)} undecided`],["Approved",(0,n.KN)(t.total>0?t.approved/t.total:null),`${(0,n.zD)(t.implemented)} of ${(0,n.zD)(t.approved)} implemented`],["Time to approval",null===i?$.V5:(0,u.Ln)(36e5*i),"on average"],["Reviews",(0,n.zD)(a.total),(0,n.U9)(a.arbiter_invocations,"arbitration")],["Runs that passed",(0,n.KN)(s.pass_rate),`of ${(0,n.U9)(s.runs,"run")}`],["Overrides",(0,n.zD)(r.decisions+o),`${(0,n.zD)(r.decisions)} by decision, ${(0,n.zD)(o)} by label`]];return d`<dl class="headline">${l.map(([e,t,a])=>d`<div><dt>${e}</dt><dd class="figure">${t}</dd><dd>${a}</dd></div>`)}</dl>`}(e)}<div class="charts">
    ${D("Proposals by status",0===(s=t).length?b("No proposal yet."):h(Object.entries(m).map(([e,t])=>({...t,value:s.filter(t=>t.status===e).length})).filter(({value:e})=>e>0),{rows:"Status",values:"Proposals"}))}
    ${D("Time to approval",function(e){if(0===e.length)return b("No approval with a known time yet.");let t=e.map(e=>_.findIndex(([,t])=>e<t));return h(_.map(([e],a)=>({label:e,tone:"active",value:t.filter(e=>e===a).length})),{rows:"Wait",values:"Approved proposals"})}(a))}
    ${D("Findings in plan reviews",function({findings:e}){let t=Object.keys(e).map(t=>({label:(0,n.Iu)(t),value:e[t],tone:f[t]}));return t.some(({value:e})=>e>0)?h(t,{rows:"Severity",values:"Findings"}):b("No review has raised a finding.")}(e))}
    ${D("Check times",function(e){let t=e.filter(({executions:e})=>e>0).sort((e,t)=>(t.slow_ms??0)-(e.slow_ms??0));if(0===t.length)return b("No check has run yet.");let a=t.slice(0,8).map(({name:e,median_ms:t,slow_ms:a})=>({label:e,value:(t??0)/1e3,backdrop:(a??0)/1e3,text:(0,u.N9)(t),tone:"active"}));return d`<p class="legend active">
      <span class="value">Median</span> <span class="backdrop">Slow (19 in 20 stay within)</span>
    </p>
    ${h(a,{rows:"Check",values:"Seconds"})}
    ${t.length>8&&b(`The 8 slowest of ${t.length}.`)}`}(e.routine.checks))}
  </div>`}(e)}
        ${S.map(({id:e,title:t,body:a})=>d`<section id="${e}"><h2>${t}</h2>${a}</section>`)}
      </main>
      ${x}
    </body>
    </html>`.source}function M(e){let t=`Show ${(0,n.zD)(e.length-5)} more`;return d`<div class="card">${y(e,5,t)}</div>`}function R(e){let{priority:t,subject:a,evidence:s,advice:r,config:i,command:o}=e;return d`<div class="advice">
    ${g((0,n.Iu)(t),f[t])}
    <div><h3>${a}</h3><p>${s} ${r}</p></div>
    ${[i,o].map(e=>e&&w(e))}
  </div>`}}};